about: Protection on the second night cures a dose for good
options: {first_phase: night}
seats:
  ann: poisoner
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: dose, target: cy}
  - dawn
  - dusk
  - {seat: bob, do: protect, target: cy}
  - dawn
  - dusk
  - dawn
  - {expect: {dead: []}}
  - {seat: bob, sees: {kind: protection, target: cy, saved: true}}
