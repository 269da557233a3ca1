about: A lynched Jester wins beside whoever wins later, and play goes on
seats:
  ann: jester
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {expect: {winner: null, dead: [ann]}}
  - {seat: bob, do: resign}
  - {expect: {winner: town, winners: [ann, cy, di, ed, flo, gus, hana]}}
