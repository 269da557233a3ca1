about: A promotion keeps the seat's ballot
rules: mafia
seats:
  ann: sheriff
  bob: mafia
  cy: citizen
  di: doctor
  ed: teller
steps:
  - {seat: cy, do: vote, target: di}
  - {seat: ann, do: resign}
  - {expect: {roles: {cy: sheriff}}}
  - {seat: cy, shows: {pending: {vote: di}}}
  - dusk
  - {seat: ed, sees: {kind: tally, votes: {di: 1}}}
