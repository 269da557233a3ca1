about: Two Serial Killers share no victory
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: serial_killer
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: stab, target: bob}
  - {seat: bob, do: stab, target: cy}
  - dawn
  - {expect: {winner: serial_killer, winners: [ann], alive: [ann, di]}}
