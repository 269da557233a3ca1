about: A kill handed in by day waits for dawn
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dusk
  - {expect: {dead: []}}
  - dawn
  - {expect: {dead: [ann]}}
