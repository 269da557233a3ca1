about: A Jester who dies otherwise, or lives, has lost, and so has a pretended one
seats:
  ann: jester
  bob: jester
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: di, as: jester, do: vote, target: ann}
  - {seat: [ed, flo], do: vote, target: di}
  - dusk
  - {seat: cy, do: kill, target: ann}
  - dawn
  - {seat: cy, do: resign}
  - {expect: {winner: town, winners: [di, ed, flo]}}
