about: Only the last vote counts, and only once
rules: mafia
seats:
  ann: teller
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - {seat: ann, do: vote, target: di}
  - {seat: ann, do: vote, target: di}
  - {seat: ed, do: vote, target: cy}
  - {seat: ed, cancel: vote}
  - {seat: ann, shows: {pending: {vote: di}}}
  - {seat: ed, shows: {pending: {vote: null}}}
  - dusk
  - {seat: ann, sees: {kind: tally, votes: {di: 1}}}
  - {expect: {dead: [di]}}
