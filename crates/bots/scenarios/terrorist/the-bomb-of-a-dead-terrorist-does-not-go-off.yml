about: The bomb of a dead Terrorist does not go off
rules: mafia
seats:
  ann: citizen
  bob: terrorist
  cy: citizen
  di: citizen
  ed: mafia
steps:
  - {seat: bob, do: bomb, target: cy}
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {wait: 5m}
  - {expect: {dead: [bob]}}
