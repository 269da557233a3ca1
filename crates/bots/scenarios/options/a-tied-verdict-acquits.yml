about: A tied verdict acquits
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
  - next
  - next
  - {seat: ann, do: vote, target: bob}
  - {seat: cy, do: abstain}
  - dusk
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: lynch, victim: null}}
