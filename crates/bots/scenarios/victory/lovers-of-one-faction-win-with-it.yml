about: Lovers of one faction win with it
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: match, target: [cy, di]}
  - dawn
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {expect: {winner: town, winners: [ann, cy, di]}}
