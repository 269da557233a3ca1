about: Two Elders lynch the one whom both name
rules: mafia
seats:
  ann: elder
  bob: elder
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: mafia
  hal: teller
steps:
  - {seat: ann, do: vote, target: gus}
  - {seat: ann, do: vote, target: di}
  - {seat: ann, do: vote, target: cy}
  - {seat: ann, do: vote, target: di}
  - {seat: bob, do: vote, target: cy}
  - {seat: bob, do: vote, target: ed}
  - {seat: bob, do: vote, target: flo}
  - dusk
  - {seat: hal, sees: {kind: tally, votes: {cy: 2, di: 1, ed: 1, flo: 1, gus: 1}}}
  - {seat: di, sees: {kind: lynch, victim: cy}}
  - {seat: di, shows: {dead: [cy]}}
