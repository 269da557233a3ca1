about: The cult does not seem mafia, and wins at parity
options: {first_phase: night}
seats:
  ann: cult_leader
  bob: detective
  cy: citizen
  di: citizen
steps:
  - {seat: bob, do: investigate, target: ann}
  - {seat: ann, do: convert, target: cy}
  - dawn
  - {seat: bob, sees: {kind: investigation, mafia: false}}
  - {expect: {winner: cult, winners: [ann, cy]}}
