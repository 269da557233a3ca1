about: A seat has one ballot, which any of its roles shows, changes and cancels
rules: mafia
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - {seat: ann, as: mafia, shows: {pending: {vote: cy}}}
  - {seat: ann, as: citizen, do: vote, target: di}
  - {seat: ann, shows: {pending: {vote: di}}}
  - {seat: bob, do: vote, target: ed}
  - {seat: bob, as: doctor, cancel: vote}
  - {seat: bob, shows: {pending: {vote: null}}}
  - dusk
  - {expect: {dead: [di]}}
