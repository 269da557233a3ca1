about: A pretended Doctor saves nobody, and is never told of protecting the victim
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: di, as: doctor, do: protect, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: di, as: doctor, sees: {kind: protection, saved: false}, times: 1}
  - {seat: di, as: doctor, sees: {kind: protection, target: cy}, times: 0}
  - {seat: di, as: doctor, sees: {kind: protection, target: di}, times: 0}
