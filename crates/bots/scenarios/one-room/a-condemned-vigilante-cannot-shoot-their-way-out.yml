about: A condemned Vigilante cannot shoot their way out
options: {day_ends: trial, one_room: true}
seats:
  ann: mafia
  bob: vigilante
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
  - next
  - {seat: ann, do: vote, target: bob}
  - next
  - {seat: bob, do: shoot, target: ann, refused: last_words}
  - next
  - {expect: {phase: night, dead: [bob]}}
