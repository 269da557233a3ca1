about: A fuse waits for the time to aim
live: true
seats:
  ann: hunter
  bob: terrorist
  cy: terrorist
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
  kim: citizen
  lee: citizen
steps:
  - {seat: bob, do: bomb, target: ann}
  - {wait: 1s}
  - {seat: cy, do: bomb, target: di}
  - {lots: [ed, flo]}
  - {wait: 5m}
  - hold
  - {expect: {dead: [ann, bob, ed]}}
  - {seat: ann, do: aim, target: gus}
  - fire
  - {expect: {dead: [ann, bob, cy, di, ed, flo, gus]}}
