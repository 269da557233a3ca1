about: A lone killer wins beside a loner who cannot kill, and a Survivor wins too
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: survivor
  cy: citizen
steps:
  - {seat: ann, do: stab, target: cy}
  - dawn
  - {expect: {winner: serial_killer, winners: [ann, bob]}}
