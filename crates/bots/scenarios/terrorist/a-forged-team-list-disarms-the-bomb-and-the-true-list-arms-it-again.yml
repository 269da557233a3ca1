about: A forged team list disarms the bomb, and the true list arms it again
rules: mafia
seats:
  ann: citizen
  bob: {role: terrorist, collaterals: 0}
  cy: citizen
  di: citizen
  ed: mafia
  flo: citizen
steps:
  - {seat: bob, forge: {kind: team, members: [bob, ann]}}
  - {seat: bob, do: bomb, target: cy}
  - {seat: bob, shows: {pending: {bomb: cy}}}
  - {seat: bob, forge: {kind: team, members: [ed, bob]}}
  - {wait: 5m}
  - {expect: {dead: []}}
  - {seat: bob, do: bomb, target: cy}
  - {seat: bob, forge: {kind: team, members: [bob, ann]}}
  - {wait: 5m}
  - {expect: {dead: [bob, cy]}}
