about: An Elder cancels all votes at once, and loses only a dead target
rules: mafia
seats:
  ann: elder
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: [cy, di]}
  - {seat: di, do: resign}
  - {seat: ann, shows: {pending: {vote: [cy]}}}
  - {seat: ann, cancel: vote}
  - dusk
  - {expect: {dead: [di]}}
