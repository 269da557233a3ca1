about: A speech ends when its speaker is ready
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
  - next
  - {seat: ann, do: vote, target: bob}
  - next
  - {seat: [ann, cy, di, ed, flo, gus, hana], do: ready}
  - {expect: {stage: defence}}
  - {seat: bob, do: ready}
  - {expect: {stage: verdict}}
  - {seat: ann, do: vote, target: bob}
  - next
  - {seat: bob, do: ready}
  - {expect: {phase: night, dead: [bob]}}
