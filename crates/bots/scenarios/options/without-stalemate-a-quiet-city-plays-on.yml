about: Without stalemate a quiet city plays on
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
  - dusk
  - dawn
  - dusk
  - dawn
  - dusk
  - dawn
  - dusk
  - dawn
  - {expect: {phase: day, winner: null}}
