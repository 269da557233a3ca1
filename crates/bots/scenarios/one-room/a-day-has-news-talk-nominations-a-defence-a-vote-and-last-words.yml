about: A day has news, talk, nominations, a defence, a vote and last words
options: {first_phase: night, day_ends: trial, one_room: true}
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
  - dawn
  - {expect: {phase: day, stage: news}}
  - {seat: ann, do: vote, target: bob, refused: talk_first}
  - next
  - {expect: {stage: talk}}
  - {seat: ann, do: vote, target: bob, refused: talk_first}
  - next
  - {seat: ann, do: vote, target: bob}
  - next
  - {expect: {stage: defence}}
  - next
  - {seat: [ann, cy], do: vote, target: bob}
  - {seat: di, do: abstain}
  - next
  - {expect: {stage: last_words, dead: []}}
  - {seat: bob, shows: {speaks: true}}
  - {seat: cy, shows: {speaks: false}}
  - {seat: cy, do: abstain, refused: last_words}
  - next
  - {expect: {phase: night, dead: [bob]}}
