about: Resigning fires nothing
options: {first_phase: night}
live: true
seats:
  ann: hunter
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: aim, target: bob}
  - {seat: ann, do: resign}
  - hold
  - {expect: {phase: night, dead: [ann]}}
