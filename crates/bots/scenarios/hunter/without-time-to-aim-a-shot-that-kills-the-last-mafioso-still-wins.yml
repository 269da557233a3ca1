about: Without time to aim, a shot that kills the last mafioso still wins
options: {first_phase: night}
seats:
  ann: hunter
  bob: mafia
  cy: citizen
steps:
  - {seat: ann, do: aim, target: bob}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {winner: town, winners: [ann, cy]}}
