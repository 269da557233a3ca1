about: A Serial Killer has not won while the other could kill, and if both do it is a draw
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: avenger
  cy: citizen
steps:
  - {seat: ann, do: stab, target: cy}
  - dawn
  - {expect: {phase: day, winner: null}}
  - {seat: ann, do: stab, target: bob}
  - {seat: bob, do: strike, target: ann}
  - dawn
  - {expect: {winner: draw, winners: [], alive: []}}
