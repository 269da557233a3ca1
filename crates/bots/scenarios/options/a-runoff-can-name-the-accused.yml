about: A runoff can name the accused
options: {ties: runoff, day_ends: trial}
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
  - {seat: ann, do: vote, target: di}
  - next
  - {expect: {stage: defence}}
  - next
  - {seat: ann, do: vote, target: di}
  - next
  - {expect: {dead: [di]}}
