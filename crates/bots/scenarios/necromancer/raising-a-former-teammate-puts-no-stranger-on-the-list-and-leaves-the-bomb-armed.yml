about: Raising a former teammate puts no stranger on the list, and leaves the bomb armed
rules: mafia
seats:
  ann: mafia
  bob: {role: necromancer, reveal_after: 0}
  cy: {role: terrorist, collaterals: 0}
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hal: citizen
steps:
  - {seat: ann, do: resign}
  - {seat: bob, do: revive, target: ann}
  - {wait: 5m}
  - dawn
  - {seat: di, sees: {kind: zombie, seat: ann}}
  - {seat: cy, sees: {kind: team, members: [ann, bob, cy]}}
  - {seat: cy, do: bomb, target: di}
  - {wait: 5m}
  - {expect: {dead: [cy, di]}}
