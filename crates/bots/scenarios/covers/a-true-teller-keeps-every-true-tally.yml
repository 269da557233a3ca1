about: A true Teller keeps every true tally
rules: mafia
seats:
  ann: teller
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: vote, target: cy}
  - dusk
  - dawn
  - {seat: [ann, bob], do: vote, target: di}
  - {seat: di, do: vote, target: bob}
  - dusk
  - dawn
  - {seat: ann, sees: {kind: tally, day: 1, votes: {cy: 1}}}
  - {seat: ann, sees: {kind: tally, day: 2, votes: {bob: 1, di: 2}}}
  - {seat: ann, sees: {kind: tally}, times: 2}
