about: Under must_lynch nobody abstains by day, but the mafia still may
options: {must_lynch: true}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: abstain, refused: must_lynch}
  - {seat: bob, do: vote, target: cy}
  - dusk
  - {seat: ann, do: abstain}
  - dawn
  - {expect: {dead: [cy]}}
