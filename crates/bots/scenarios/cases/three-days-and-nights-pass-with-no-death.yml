about: "Three days and nights pass with no death: a draw, if stalemate is set"
options: {stalemate: true}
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
  - {expect: {winner: null}}
  - dawn
  - {expect: {winner: draw, winners: []}}
