about: A Notable is shown to the city at the start, and a pretended one is not
seats:
  ann: notable
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, sees: {kind: unmasking, seat: ann, role: notable}}
  - {seat: bob, as: notable, do: vote, target: cy}
  - {seat: bob, assume: notable}
  - dusk
  - {seat: di, sees: {kind: unmasking}, times: 1}
