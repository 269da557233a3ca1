about: A nomination is no verdict, and with nobody nominated the night falls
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
  - {seat: [ann, cy, di], do: vote, target: bob}
  - dusk
  - {expect: {dead: []}}
  - dawn
  - next
  - {expect: {phase: night, dead: []}}
