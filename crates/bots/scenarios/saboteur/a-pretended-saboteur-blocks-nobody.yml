about: A pretended Saboteur blocks nobody
options: {first_phase: night}
seats:
  ann: saboteur
  bob: detective
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: saboteur, do: block, target: bob}
  - {seat: bob, do: investigate, target: ann}
  - dawn
  - {seat: bob, sees: {kind: investigation, target: ann, mafia: true}}
