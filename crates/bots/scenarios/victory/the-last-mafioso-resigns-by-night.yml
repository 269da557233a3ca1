about: The last mafioso resigns by night
rules: mafia
options: {first_phase: night}
seats:
  ann: citizen
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: bob, do: resign}
  - dawn
  - {expect: {winner: town, alive: [ann, cy]}}
  - {seat: ann, sees: {kind: victory, team: town}, times: 1}
