about: A Doctor cannot stop a lynch
rules: mafia
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: vote, target: cy}
  - dusk
  - {expect: {dead: [cy]}}
