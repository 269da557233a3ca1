about: Unseen
options: {first_phase: night}
seats:
  ann: {role: doctor, unseen: true}
  bob: {role: mafia, unseen: true}
  cy: tracker
  di: watcher
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: ed}
  - {seat: bob, do: kill, target: ed}
  - {seat: cy, do: track, target: ann}
  - {seat: di, do: watch, target: ed}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: tracking, target: ann, visited: []}}
  - {seat: di, sees: {kind: watching, target: ed, visitors: []}}
