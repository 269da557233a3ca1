about: One short, the wolves win only when a day ends
rules: werewolf
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {phase: day, winner: null}}
  - dusk
  - {expect: {winner: mafia}}
