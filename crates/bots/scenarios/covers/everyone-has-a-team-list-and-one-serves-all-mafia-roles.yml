about: Everyone has a team list, and one serves all mafia roles
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: forger
steps:
  - {seat: ed, as: mafia, sees: {kind: team, members: [bob, ed]}}
  - {seat: ann, as: mafia, sees: {kind: team}, times: 1}
  - {seat: ann, sees: {kind: team}, times: 0}
  - {seat: ann, as: forger, forge: {kind: team, members: [di, ann]}}
  - {seat: ann, as: mafia, sees: {kind: team, members: [ann, di]}}
  - {seat: bob, sees: {kind: team, members: [bob, ed]}}
