about: Aiming is no visit and cannot be blocked
options: {first_phase: night}
seats:
  ann: hunter
  bob: saboteur
  cy: tracker
  di: veteran
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: aim, target: di}
  - {seat: cy, do: track, target: ann}
  - {seat: di, do: alert}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: tracking, target: ann, visited: []}}
  - dusk
  - {seat: bob, do: block, target: ann}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: [ann, di]}}
