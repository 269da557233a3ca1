about: A Tracker sees any true visit, and none that was pretended
rules: mafia
options: {first_phase: night}
seats:
  ann: tracker
  bob: tracker
  cy: doctor
  di: mafia
  ed: citizen
steps:
  - {seat: cy, do: protect, target: ed}
  - {seat: ed, as: doctor, do: protect, target: cy}
  - {seat: ann, do: track, target: cy}
  - {seat: bob, do: track, target: ed}
  - dawn
  - {seat: ann, sees: {kind: tracking, target: cy, visited: [ed]}}
  - {seat: bob, sees: {kind: tracking, target: ed, visited: []}}
