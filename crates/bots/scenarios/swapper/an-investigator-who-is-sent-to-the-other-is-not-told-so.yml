about: An investigator who is sent to the other is not told so
options: {first_phase: night}
seats:
  ann: swapper
  bob: mafia
  cy: detective
  di: tracker
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: swap, target: [bob, ed]}
  - {seat: cy, do: investigate, target: ed}
  - {seat: di, do: track, target: cy}
  - dawn
  - {seat: cy, sees: {kind: investigation, target: ed, mafia: true}}
  - {seat: di, sees: {kind: tracking, target: cy, visited: [bob]}}
