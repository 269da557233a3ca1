about: A Tracker sees the carrier visit the victim, and the other mafioso stay at home
rules: mafia
options: {first_phase: night}
seats:
  ann: tracker
  bob: tracker
  cy: mafia
  di: mafia
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {lots: di}
  - {seat: [cy, di], do: kill, target: ed}
  - {seat: ann, do: track, target: cy}
  - {seat: bob, do: track, target: di}
  - dawn
  - {seat: ann, sees: {kind: tracking, target: cy, visited: []}}
  - {seat: bob, sees: {kind: tracking, target: di, visited: [ed]}}
