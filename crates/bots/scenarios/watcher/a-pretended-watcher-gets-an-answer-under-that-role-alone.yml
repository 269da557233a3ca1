about: A pretended Watcher gets an answer under that role alone
options: {first_phase: night}
seats:
  ann: watcher
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: watcher, do: watch, target: di}
  - dawn
  - {seat: cy, as: watcher, sees: {kind: watching, target: di}, times: 1}
  - {seat: cy, sees: {kind: watching}, times: 0}
