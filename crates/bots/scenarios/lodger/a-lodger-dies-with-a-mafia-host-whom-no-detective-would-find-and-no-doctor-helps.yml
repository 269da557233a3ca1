about: A Lodger dies with a mafia host whom no Detective would find, and no Doctor helps
options: {first_phase: night}
seats:
  ann: lodger
  bob: boss
  cy: doctor
  di: lodger
  ed: miller
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: lodge, target: bob}
  - {seat: cy, do: protect, target: ann}
  - {seat: di, do: lodge, target: ed}
  - dawn
  - {expect: {dead: [ann]}}
