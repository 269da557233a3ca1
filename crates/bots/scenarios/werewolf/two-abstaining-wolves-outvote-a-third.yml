about: Two abstaining wolves outvote a third
rules: werewolf
seats:
  ann: citizen
  bob: mafia
  cy: mafia
  di: mafia
  ed: citizen
  flo: citizen
  gus: citizen
  hal: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: abstain}
  - {seat: di, do: abstain}
  - dawn
  - {expect: {dead: []}}
