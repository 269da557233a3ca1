about: "Tracking a blocked resident: they went nowhere"
options: {first_phase: night}
seats:
  ann: tracker
  bob: saboteur
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: protect, target: di}
  - {seat: bob, do: block, target: cy}
  - {seat: ann, do: track, target: cy}
  - dawn
  - {seat: ann, sees: {kind: tracking, target: cy, visited: []}}
