about: Poison is an attack that a Doctor stops, and a pretender has none
options: {first_phase: night}
seats:
  ann: herbalist
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: poison, target: di}
  - {seat: cy, do: protect, target: di}
  - {seat: ed, as: herbalist, do: poison, target: flo}
  - dawn
  - {expect: {dead: []}}
  - {seat: ann, shows: {uses: {poison: 0}}}
