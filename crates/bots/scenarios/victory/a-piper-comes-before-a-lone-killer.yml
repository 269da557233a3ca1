about: A Piper comes before a lone killer
options: {first_phase: night}
seats:
  ann: piper
  bob: serial_killer
  cy: citizen
steps:
  - {seat: ann, do: charm, target: [bob, cy]}
  - {seat: bob, do: stab, target: cy}
  - dawn
  - {expect: {winner: piper, winners: [ann]}}
