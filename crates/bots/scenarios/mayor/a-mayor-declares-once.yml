about: A Mayor declares once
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
  - {seat: ann, do: declare}
  - {seat: ann, do: declare}
  - {seat: cy, sees: {kind: unmasking}, times: 1}
  - {seat: ann, do: vote, target: di}
  - {seat: [bob, cy], do: vote, target: ed}
  - dusk
  - {expect: {dead: []}}
