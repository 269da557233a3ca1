about: A lone killer wins beside a mafioso who may never kill
options: {first_phase: night, first_kill: never}
seats:
  ann: serial_killer
  bob: mafia
  cy: citizen
steps:
  - {seat: ann, do: stab, target: cy}
  - dawn
  - {expect: {winner: serial_killer}}
