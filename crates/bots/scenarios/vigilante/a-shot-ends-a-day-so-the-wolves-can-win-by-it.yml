about: A shot ends a day, so the wolves can win by it
rules: werewolf
seats:
  ann: vigilante
  bob: mafia
  cy: citizen
  di: citizen
immune: []
steps:
  - dawn
  - {seat: ann, do: shoot, target: cy}
  - {expect: {winner: mafia}}
