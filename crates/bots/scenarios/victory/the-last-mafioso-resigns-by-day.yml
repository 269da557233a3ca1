about: The last mafioso resigns by day
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: resign}
  - {seat: cy, do: resign, refused: game_over}
  - {seat: ann, sees: {kind: victory, team: town}, times: 1}
