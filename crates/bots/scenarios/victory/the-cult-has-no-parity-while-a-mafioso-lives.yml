about: The cult has no parity while a mafioso lives
options: {first_phase: night}
seats:
  ann: cult_leader
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: convert, target: cy}
  - dawn
  - {expect: {winner: null}}
  - {seat: [ann, cy], do: vote, target: bob}
  - dusk
  - {expect: {winner: cult, winners: [ann, cy]}}
