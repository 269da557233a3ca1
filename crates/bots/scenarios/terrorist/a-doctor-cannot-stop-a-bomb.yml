about: A Doctor cannot stop a bomb
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: {role: terrorist, collaterals: 0}
  cy: citizen
  di: citizen
  ed: mafia
steps:
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: bomb, target: cy}
  - {wait: 5m}
  - {expect: {dead: [bob, cy]}}
