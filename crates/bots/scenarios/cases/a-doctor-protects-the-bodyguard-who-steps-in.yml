about: "A Doctor protects the Bodyguard who steps in: he lives"
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: bodyguard
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: cy}
  - {seat: cy, do: guard, target: di}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: []}}
  - {seat: ann, sees: {kind: protection, target: cy, saved: true}}
