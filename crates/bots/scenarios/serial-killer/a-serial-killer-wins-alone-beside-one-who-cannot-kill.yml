about: A Serial Killer wins alone, beside one who cannot kill
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: doctor
  cy: citizen
steps:
  - {seat: ann, do: stab, target: cy}
  - dawn
  - {expect: {phase: over, winner: serial_killer, winners: [ann], alive: [ann, bob]}}
  - {seat: bob, sees: {kind: victory, team: serial_killer}}
