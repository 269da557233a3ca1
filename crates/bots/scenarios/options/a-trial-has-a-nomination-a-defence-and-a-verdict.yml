about: A trial has a nomination, a defence and a verdict
options: {day_ends: trial}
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
  - next
  - {expect: {stage: defence, dead: []}}
  - {seat: cy, sees: {kind: trial, seat: bob}}
  - {seat: bob, shows: {speaks: true}}
  - {seat: cy, shows: {speaks: false}}
  - {seat: cy, do: vote, target: bob, refused: defence}
  - next
  - {expect: {stage: verdict}}
  - {seat: cy, shows: {speaks: true}}
  - {seat: cy, do: vote, target: di, refused: not_on_ballot}
  - {seat: [ann, cy], do: vote, target: bob}
  - {seat: di, do: abstain}
  - next
  - {expect: {phase: night, dead: [bob]}}
