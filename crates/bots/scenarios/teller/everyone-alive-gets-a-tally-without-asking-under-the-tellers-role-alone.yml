about: Everyone alive gets a tally without asking, under the Teller's role alone
rules: mafia
seats:
  ann: teller
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: vote, target: cy}
  - {seat: di, do: vote, target: cy}
  - {seat: cy, do: vote, target: bob}
  - {seat: ed, do: abstain}
  - dusk
  - {seat: ann, sees: {kind: tally, votes: {bob: 1, cy: 2}}, times: 1}
  - {seat: bob, as: teller, sees: {kind: tally}, times: 1}
  - {seat: di, as: teller, sees: {kind: tally}, times: 1}
  - {seat: cy, as: teller, sees: {kind: tally}, times: 0}
  - {seat: ann, as: citizen, sees: {kind: tally}, times: 0}
