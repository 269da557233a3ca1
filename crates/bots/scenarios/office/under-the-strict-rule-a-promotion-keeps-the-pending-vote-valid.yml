about: Under the strict rule a promotion keeps the pending vote valid
rules: mafia
options: {cover_votes: void}
seats:
  ann: sheriff
  bob: mafia
  cy: citizen
  di: doctor
  ed: teller
steps:
  - {seat: cy, do: vote, target: di}
  - {seat: cy, as: sheriff, do: vote, target: ed}
  - {seat: ann, do: resign}
  - {expect: {roles: {cy: sheriff}}}
  - dusk
  - {seat: ed, sees: {kind: tally, votes: {di: 1}}}
