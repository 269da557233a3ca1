about: A bomb always leaves one bystander
rules: mafia
seats:
  ann: citizen
  bob: {role: terrorist, collaterals: 9}
  cy: citizen
steps:
  - {seat: bob, do: bomb, target: cy}
  - {wait: 5m}
  - {seat: ann, sees: {kind: bombing, victims: [bob, cy]}}
  - {expect: {alive: [ann], winner: town}}
