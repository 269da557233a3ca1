about: An aim stands for days, and nothing shields from the shot
options: {first_phase: night}
seats:
  ann: hunter
  bob: mafia
  cy: doctor
  di: traveller
  ed: bodyguard
  flo: jailer
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: aim, target: di}
  - dawn
  - dusk
  - {seat: bob, do: kill, target: ann}
  - {seat: di, do: travel}
  - {seat: cy, do: protect, target: di}
  - {seat: ed, do: guard, target: di}
  - {seat: flo, do: jail, target: di}
  - dawn
  - {expect: {dead: [ann, di]}}
