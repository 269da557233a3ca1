about: One wolf's vote beats another's abstention
rules: werewolf
seats:
  ann: citizen
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: abstain}
  - dawn
  - {expect: {dead: [ann]}}
