about: A Doctor is not told of a save when the Strongman kills the target
options: {first_phase: night}
seats:
  ann: strongman
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: kill, target: cy}
  - {seat: bob, do: protect, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: bob, sees: {kind: protection, target: cy, saved: false}}
