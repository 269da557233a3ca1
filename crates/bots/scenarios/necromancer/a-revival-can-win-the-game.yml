about: A revival can win the game
rules: mafia
seats:
  ann: citizen
  bob: necromancer
  cy: doctor
  di: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: bob, do: revive, target: cy}
  - {wait: 5m}
  - dawn
  - {expect: {winner: mafia}}
