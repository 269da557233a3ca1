about: A Piper comes before the town
options: {first_phase: night}
seats:
  ann: piper
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: charm, target: [cy, di]}
  - dawn
  - {seat: cy, do: vote, target: bob}
  - dusk
  - {expect: {winner: piper, winners: [ann]}}
