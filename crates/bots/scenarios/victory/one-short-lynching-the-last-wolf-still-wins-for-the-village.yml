about: One short, lynching the last wolf still wins for the village
rules: werewolf
seats:
  ann: citizen
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {seat: cy, do: vote, target: bob}
  - dusk
  - {expect: {winner: town}}
