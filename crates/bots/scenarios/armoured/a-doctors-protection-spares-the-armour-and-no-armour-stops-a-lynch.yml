about: A Doctor's protection spares the armour, and no armour stops a lynch
options: {first_phase: night}
seats:
  ann: armoured
  bob: mafia
  cy: doctor
  di: armoured
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: protect, target: ann}
  - dawn
  - {seat: ed, as: armoured, do: vote, target: di}
  - dusk
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: [di]}}
