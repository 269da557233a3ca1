about: Abstention loses a tie with a resident
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: bob, do: vote, target: ann}
  - {seat: cy, do: vote, target: ann}
  - {seat: di, do: vote, target: ann}
  - {seat: ed, do: abstain}
  - {seat: flo, do: abstain}
  - {seat: gus, do: abstain}
  - dusk
  - {expect: {dead: [ann]}}
