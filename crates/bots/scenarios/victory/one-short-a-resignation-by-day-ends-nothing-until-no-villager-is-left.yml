about: One short, a resignation by day ends nothing until no villager is left
rules: werewolf
seats:
  ann: citizen
  bob: mafia
  cy: citizen
steps:
  - dawn
  - {seat: ann, do: resign}
  - {expect: {winner: null}}
  - {seat: cy, do: resign}
  - {expect: {winner: mafia}}
