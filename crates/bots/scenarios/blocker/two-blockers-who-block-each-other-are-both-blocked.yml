about: Two Blockers who block each other are both blocked
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: blocker
  cy: tracker
  di: tracker
  ed: mafia
steps:
  - {seat: ann, do: block, target: bob}
  - {seat: bob, do: block, target: ann}
  - {seat: cy, do: track, target: ann}
  - {seat: di, do: track, target: bob}
  - dawn
  - {seat: cy, sees: {kind: tracking, target: ann, visited: []}}
  - {seat: di, sees: {kind: tracking, target: bob, visited: []}}
