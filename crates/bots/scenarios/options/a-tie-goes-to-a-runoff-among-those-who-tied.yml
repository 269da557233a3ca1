about: A tie goes to a runoff among those who tied
options: {ties: runoff}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: vote, target: bob}
  - {seat: cy, do: vote, target: di}
  - next
  - {expect: {phase: day, stage: runoff}}
  - {seat: ed, sees: {kind: runoff, targets: [bob, di]}}
  - {seat: ann, shows: {pending: {vote: null}}}
  - {seat: ed, do: vote, target: flo, refused: not_on_ballot}
  - {seat: ed, do: vote, target: di}
  - next
  - {expect: {phase: night, dead: [di]}}
