about: A death starts the count for a stalemate again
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
  - {seat: ann, do: kill, target: bob}
  - dawn
  - dusk
  - dawn
  - dusk
  - dawn
  - dusk
  - {expect: {winner: null}}
  - dawn
  - {expect: {winner: draw}}
