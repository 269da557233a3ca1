about: Lovers come before a lone killer
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: serial_killer
  cy: citizen
steps:
  - {seat: ann, do: match, target: [bob, cy]}
  - {seat: bob, do: stab, target: ann}
  - dawn
  - {expect: {winner: lovers, winners: [bob, cy]}}
