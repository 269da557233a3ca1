about: A protected Cursed stays town, and any other attack kills
options: {first_phase: night}
seats:
  ann: cursed
  bob: mafia
  cy: doctor
  di: serial_killer
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: protect, target: ann}
  - dawn
  - dusk
  - {seat: bob, do: kill, target: ann}
  - {seat: di, do: stab, target: ann}
  - dawn
  - {expect: {dead: [ann], roles: {ann: cursed}}}
