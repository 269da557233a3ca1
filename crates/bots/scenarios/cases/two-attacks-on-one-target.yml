about: "Two attacks on one target: a Doctor stops both, and a Bodyguard or armour stops one"
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: serial_killer
  di: bodyguard
  ed: armoured
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
steps:
  - {seat: bob, do: kill, target: flo}
  - {seat: cy, do: stab, target: flo}
  - {seat: ann, do: protect, target: flo}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: bob, do: kill, target: flo}
  - {seat: cy, do: stab, target: flo}
  - {seat: di, do: guard, target: flo}
  - dawn
  - {expect: {dead: [di, flo]}}
  - dusk
  - {seat: bob, do: kill, target: ed}
  - {seat: cy, do: stab, target: ed}
  - dawn
  - {expect: {dead: [di, ed, flo]}}
