about: A Mayor is shown to the city, and from then on has two votes
seats:
  ann: mayor
  bob: mafia
  cy: teller
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: vote, target: di}
  - {seat: bob, do: vote, target: ed}
  - dusk
  - {expect: {dead: []}}
  - {seat: ann, do: declare, refused: only_by_day}
  - dawn
  - {seat: ann, do: declare}
  - {seat: ed, sees: {kind: unmasking, seat: ann, role: mayor}}
  - {seat: ann, do: vote, target: di}
  - {seat: bob, do: vote, target: ed}
  - dusk
  - {expect: {dead: [di]}}
  - {seat: cy, sees: {kind: tally, votes: {di: 2, ed: 1}}}
  - dawn
  - {seat: ann, do: vote, target: ed}
  - {seat: bob, do: vote, target: flo}
  - dusk
  - {expect: {dead: [di, ed]}}
