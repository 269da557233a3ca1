about: With no kill ever, other attacks go on
options: {first_phase: night, first_kill: never}
seats:
  ann: poisoner
  bob: serial_killer
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: kill, target: cy, refused: no_kill_tonight}
  - {seat: ann, do: dose, target: cy, refused: no_kill_tonight}
  - {seat: bob, do: stab, target: di}
  - dawn
  - {expect: {dead: [di]}}
