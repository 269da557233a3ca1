about: A Jester who was lynched has won a drawn game too
seats:
  ann: serial_killer
  bob: mafia
  cy: jester
  di: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - dusk
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {winner: draw, winners: [cy]}}
