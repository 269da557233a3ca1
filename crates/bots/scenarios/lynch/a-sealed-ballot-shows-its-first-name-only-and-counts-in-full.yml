about: A sealed ballot shows its first name only, and counts in full
rules: mafia
seats:
  ann: elder
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: [di, cy], sealed: true}
  - {seat: ann, shows: {pending: {vote: di}}}
  - {seat: bob, do: vote, target: cy}
  - dusk
  - {expect: {dead: [cy]}}
