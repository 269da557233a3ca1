about: Whoever is acquitted has no last words
options: {day_ends: trial, one_room: true}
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
  - {expect: {stage: talk}}
  - next
  - {seat: ann, do: vote, target: bob}
  - next
  - next
  - {seat: ann, do: vote, target: bob}
  - {seat: di, do: abstain}
  - next
  - {expect: {phase: night, dead: []}}
