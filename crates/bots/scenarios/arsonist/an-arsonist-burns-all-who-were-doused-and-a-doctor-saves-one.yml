about: An Arsonist burns all who were doused, and a Doctor saves one
options: {first_phase: night}
seats:
  ann: arsonist
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: douse, target: cy}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: douse, target: di}
  - dawn
  - dusk
  - {seat: ann, do: douse, target: ed}
  - dawn
  - dusk
  - {seat: ann, do: ignite}
  - {seat: bob, do: protect, target: di}
  - dawn
  - {expect: {dead: [cy, ed]}}
