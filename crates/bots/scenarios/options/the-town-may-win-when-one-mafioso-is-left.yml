about: The town may win when one mafioso is left
options: {town_wins: one}
seats:
  ann: mafia
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: di, do: vote, target: ann}
  - dusk
  - {expect: {winner: null}}
  - dawn
  - {seat: di, do: vote, target: bob}
  - dusk
  - {expect: {winner: town, winners: [di, ed, flo, gus, hana]}}
