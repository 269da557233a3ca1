about: A Saboteur blocks the Doctor and carries the kill
options: {first_phase: night}
seats:
  ann: saboteur
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: block, target: bob}
  - {seat: ann, do: kill, target: cy}
  - {seat: bob, do: protect, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: bob, sees: {kind: no_result}}
