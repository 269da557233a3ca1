about: "A dying Hunter could change the winner: victory waits for the shot"
options: {first_phase: night}
live: true
seats:
  ann: hunter
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dawn
  - hold
  - {expect: {phase: aim, winner: null, dead: [ann]}}
  - {seat: ann, do: aim, target: bob}
  - fire
  - {expect: {winner: town, alive: [cy]}}
