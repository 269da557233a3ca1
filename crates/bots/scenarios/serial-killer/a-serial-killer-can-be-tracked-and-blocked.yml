about: A Serial Killer can be tracked and blocked
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: tracker
  cy: blocker
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: stab, target: di}
  - {seat: bob, do: track, target: ann}
  - dawn
  - {seat: bob, sees: {kind: tracking, target: ann, visited: [di]}}
  - {seat: ann, do: stab, target: bob}
  - {seat: cy, do: block, target: ann}
  - dawn
  - {expect: {dead: [di]}}
