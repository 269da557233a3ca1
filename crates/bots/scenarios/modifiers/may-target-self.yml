about: May target self
options: {first_phase: night}
seats:
  ann: {role: doctor, self_target: true}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: ann}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: []}}
  - {seat: ann, sees: {kind: protection, target: ann, saved: true}}
