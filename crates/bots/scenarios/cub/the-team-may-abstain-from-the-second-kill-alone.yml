about: The team may abstain from the second kill alone
seats:
  ann: cub
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {seat: bob, do: kill, target: di}
  - {seat: bob, do: kill_again, target: ed}
  - {seat: bob, do: abstain, from: kill_again}
  - dawn
  - {expect: {dead: [ann, di]}}
