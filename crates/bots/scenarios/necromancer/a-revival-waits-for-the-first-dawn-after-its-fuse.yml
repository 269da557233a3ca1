about: A revival waits for the first dawn after its fuse
rules: mafia
seats:
  ann: citizen
  bob: necromancer
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: revive, target: cy, refused: target_alive}
  - {seat: cy, do: resign}
  - {seat: bob, do: revive, target: cy}
  - dawn
  - {wait: 5m}
  - {expect: {dead: [cy]}}
  - dawn
  - {expect: {dead: []}}
