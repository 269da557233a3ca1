about: A Mayor's second vote counts for the majority
options: {day_ends: majority}
seats:
  ann: mayor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: ann, do: declare}
  - {seat: [ann, cy], do: vote, target: flo}
  - {expect: {phase: day}}
  - {seat: di, do: vote, target: flo}
  - {expect: {phase: night, dead: [flo]}}
