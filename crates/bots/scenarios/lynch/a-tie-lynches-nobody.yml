about: A tie lynches nobody
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {expect: {dead: []}}
  - {seat: di, sees: {kind: lynch, victim: null}}
