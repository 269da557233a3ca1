about: A Piper comes before the mafia
options: {first_phase: night}
seats:
  ann: piper
  bob: mafia
  cy: citizen
steps:
  - {seat: ann, do: charm, target: [bob, cy]}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {winner: piper, winners: [ann]}}
