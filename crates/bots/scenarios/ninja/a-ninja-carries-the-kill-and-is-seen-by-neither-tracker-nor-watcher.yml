about: A Ninja carries the kill, and is seen by neither Tracker nor Watcher
options: {first_phase: night}
seats:
  ann: ninja
  bob: mafia
  cy: tracker
  di: watcher
  ed: tracker
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: [ann, bob], do: kill, target: flo}
  - {seat: cy, do: track, target: ann}
  - {seat: ed, do: track, target: bob}
  - {seat: di, do: watch, target: flo}
  - dawn
  - {expect: {dead: [flo]}}
  - {seat: cy, sees: {kind: tracking, target: ann, visited: []}}
  - {seat: ed, sees: {kind: tracking, target: bob, visited: []}}
  - {seat: di, sees: {kind: watching, target: flo, visitors: []}}
