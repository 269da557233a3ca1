about: A blocked or pretended Framer frames nobody
options: {first_phase: night}
seats:
  ann: framer
  bob: detective
  cy: blocker
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: frame, target: di}
  - {seat: cy, do: block, target: ann}
  - {seat: ed, as: framer, do: frame, target: di}
  - {seat: bob, do: investigate, target: di}
  - dawn
  - {seat: bob, sees: {kind: investigation, target: di, mafia: false}}
