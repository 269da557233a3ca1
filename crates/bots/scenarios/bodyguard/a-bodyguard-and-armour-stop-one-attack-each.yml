about: A Bodyguard and armour stop one attack each
options: {first_phase: night}
seats:
  ann: bodyguard
  bob: mafia
  cy: serial_killer
  di: armoured
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: guard, target: di}
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: stab, target: di}
  - dawn
  - {expect: {dead: [ann]}}
  - dusk
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: [ann, di]}}
