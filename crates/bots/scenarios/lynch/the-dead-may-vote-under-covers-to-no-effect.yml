about: The dead may vote under covers, to no effect
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: resign}
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {expect: {dead: [ann]}}
