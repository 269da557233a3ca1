about: A successor who votes again is counted once
rules: mafia
seats:
  ann: sheriff
  bob: mafia
  cy: citizen
  di: doctor
  ed: teller
steps:
  - {seat: cy, do: vote, target: ed}
  - {seat: ann, do: resign}
  - {seat: cy, as: sheriff, do: vote, target: di}
  - dusk
  - {seat: ed, sees: {kind: tally, votes: {di: 1}}}
