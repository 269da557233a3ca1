about: A Doctor stops two attacks on one target
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: stab, target: di}
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: protection, target: di, saved: true}, times: 1}
