about: A pretended Comparer gets an answer under that role alone
options: {first_phase: night}
seats:
  ann: comparer
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: comparer, do: compare, target: [di, ed]}
  - dawn
  - {seat: cy, as: comparer, sees: {kind: comparison, targets: [di, ed]}, times: 1}
  - {seat: cy, sees: {kind: comparison}, times: 0}
