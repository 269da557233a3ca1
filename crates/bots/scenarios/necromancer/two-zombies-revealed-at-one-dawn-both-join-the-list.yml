about: Two Zombies revealed at one dawn both join the list
rules: mafia
seats:
  ann: necromancer
  bob: necromancer
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hal: citizen
  ida: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: di, do: resign}
  - {seat: ann, do: revive, target: cy}
  - {seat: bob, do: revive, target: di}
  - {wait: 5m}
  - dawn
  - dawn
  - {seat: ed, sees: {kind: zombie}, times: 2}
  - {seat: ann, sees: {kind: team, members: [ann, bob, cy, di]}}
