about: "Two Blockers block each other: both blocks land"
options: {first_phase: night}
seats:
  ann: blocker
  bob: saboteur
  cy: tracker
  di: watcher
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: block, target: bob}
  - {seat: bob, do: block, target: ann}
  - {seat: bob, do: kill, target: ed}
  - {seat: cy, do: track, target: ann}
  - {seat: di, do: watch, target: ann}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: tracking, target: ann, visited: []}}
  - {seat: di, sees: {kind: watching, target: ann, visitors: [cy]}}
