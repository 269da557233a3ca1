about: A Traitor counts for parity and wins with the mafia, but not for the kill's majority
options: {first_phase: night}
seats:
  ann: traitor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {winner: mafia, winners: [ann, bob]}}
