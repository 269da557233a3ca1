about: The last mafioso resigns in the window
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: bob, do: resign}
  - dawn
  - {expect: {winner: town, alive: [ann, cy]}}
  - {seat: ann, sees: {kind: victory, team: town}, times: 1}
