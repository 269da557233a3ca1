about: "A blocks B, who blocks the Detective: B is stopped, so the Detective gets an answer"
options: {first_phase: night}
seats:
  ann: blocker
  bob: saboteur
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: block, target: cy}
  - {seat: ann, do: block, target: bob}
  - {seat: cy, do: investigate, target: bob}
  - dawn
  - {seat: cy, sees: {kind: investigation, target: bob, mafia: true}}
  - {seat: cy, sees: {kind: no_result}, times: 0}
