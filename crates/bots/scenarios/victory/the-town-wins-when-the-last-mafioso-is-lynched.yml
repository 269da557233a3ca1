about: The town wins when the last mafioso is lynched
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
steps:
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {expect: {phase: over, winner: town}}
  - {seat: ann, do: vote, target: cy, refused: game_over}
