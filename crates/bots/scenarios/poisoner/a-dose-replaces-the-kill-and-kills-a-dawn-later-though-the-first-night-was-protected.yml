about: A dose replaces the kill, and kills a dawn later though the first night was protected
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
  - {seat: ann, do: kill, target: di}
  - {seat: bob, do: protect, target: cy}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: night, victims: []}}
  - dusk
  - {seat: ann, do: kill, target: di}
  - dawn
  - {expect: {dead: [cy, di]}}
