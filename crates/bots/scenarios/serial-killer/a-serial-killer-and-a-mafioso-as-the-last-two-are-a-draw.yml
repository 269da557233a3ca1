about: A Serial Killer and a mafioso as the last two are a draw
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: stab, target: cy}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {phase: over, winner: draw, winners: [], alive: [ann, bob]}}
  - {seat: ann, sees: {kind: victory, team: draw}}
