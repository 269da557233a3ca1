about: Under the strict rule a vote under a cover neither counts nor displaces the true one
rules: mafia
options: {cover_votes: void}
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - {seat: ann, as: citizen, do: vote, target: di}
  - {seat: bob, as: citizen, do: vote, target: di}
  - {seat: ann, shows: {pending: {vote: cy}}}
  - {seat: ann, as: citizen, shows: {pending: {vote: di}}}
  - dusk
  - {expect: {dead: [cy]}}
