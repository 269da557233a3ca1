about: The death of the last one who is not charmed wins for the Piper
options: {first_phase: night}
seats:
  ann: piper
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: charm, target: [bob, cy]}
  - dawn
  - {seat: cy, do: vote, target: di}
  - dusk
  - {expect: {winner: piper}}
