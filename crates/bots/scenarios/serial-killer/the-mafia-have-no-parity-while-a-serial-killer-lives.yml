about: The mafia have no parity while a Serial Killer lives
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
steps:
  - {seat: [bob, cy], do: kill, target: di}
  - dawn
  - {expect: {phase: day, winner: null}}
  - {seat: bob, do: vote, target: ann}
  - dusk
  - {expect: {winner: mafia, winners: [bob, cy]}}
