about: A Watcher sees only the carrier, also when the target dies
options: {first_phase: night}
seats:
  ann: watcher
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: watch, target: di}
  - {seat: [bob, cy], do: kill, target: di}
  - {lots: cy}
  - dawn
  - {expect: {dead: [di]}}
  - {seat: ann, sees: {kind: watching, target: di, visitors: [cy]}}
