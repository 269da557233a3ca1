about: A blocked Doctor saves nobody
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: doctor
  cy: mafia
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: block, target: bob}
  - {seat: bob, do: protect, target: di}
  - {seat: cy, do: kill, target: di}
  - dawn
  - {expect: {dead: [di]}}
  - {seat: bob, sees: {kind: no_result}, times: 1}
  - {seat: bob, sees: {kind: protection}, times: 0}
