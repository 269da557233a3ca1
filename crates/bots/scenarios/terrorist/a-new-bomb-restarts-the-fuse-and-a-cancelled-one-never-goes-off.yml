about: A new bomb restarts the fuse, and a cancelled one never goes off
rules: mafia
seats:
  ann: citizen
  bob: terrorist
  cy: citizen
  di: citizen
steps:
  - {seat: bob, do: bomb, target: cy}
  - {wait: 4m}
  - {seat: bob, do: bomb, target: di}
  - {wait: 4m}
  - {expect: {dead: []}}
  - {seat: bob, forge: {kind: team, members: [bob, ann]}}
  - {seat: bob, cancel: bomb}
  - {wait: 1h}
  - {expect: {dead: []}}
