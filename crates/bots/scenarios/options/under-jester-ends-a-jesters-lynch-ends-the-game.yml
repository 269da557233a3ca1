about: Under jester_ends a Jester's lynch ends the game
options: {jester_ends: true}
seats:
  ann: jester
  bob: mafia
  cy: survivor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: vote, target: ann}
  - dusk
  - {expect: {phase: over, winner: jester, winners: [ann, cy]}}
  - {seat: bob, sees: {kind: victory, team: jester}}
