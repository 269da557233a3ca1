about: A Detective's vote counts while the phone shows a Citizen
rules: mafia
seats:
  ann: detective
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: close, word: plum}
  - {seat: ann, as: citizen, do: vote, target: cy}
  - {seat: ann, as: citizen, shows: {pending: {vote: cy}}}
  - dusk
  - {expect: {dead: [cy]}}
