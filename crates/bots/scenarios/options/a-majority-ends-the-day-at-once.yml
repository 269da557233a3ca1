about: A majority ends the day at once
options: {day_ends: majority}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: [ann, bob, cy], do: vote, target: flo}
  - {expect: {phase: day}}
  - {seat: di, do: vote, target: flo}
  - {expect: {phase: night, dead: [flo]}}
