about: Two Forgers lynch the one whom both name
rules: mafia
seats:
  ann: forger
  bob: forger
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: ann, do: vote, target: [gus, di, cy]}
  - {seat: bob, do: vote, target: [cy, ed, flo]}
  - dusk
  - {seat: di, sees: {kind: lynch, victim: cy}}
  - {seat: di, shows: {dead: [cy]}}
