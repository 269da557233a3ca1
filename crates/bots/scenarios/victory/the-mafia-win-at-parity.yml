about: The mafia win at parity
rules: mafia
options: {first_phase: night}
seats:
  ann: citizen
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {phase: over, winner: mafia}}
