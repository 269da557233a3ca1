about: A pretended Mayor is not shown and has one vote
seats:
  ann: mayor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, as: mayor, do: declare}
  - {seat: cy, sees: {kind: unmasking}, times: 0}
  - {seat: bob, as: mayor, do: vote, target: di}
  - {seat: cy, do: vote, target: ed}
  - dusk
  - {expect: {dead: []}}
