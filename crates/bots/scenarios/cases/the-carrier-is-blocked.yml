about: "The carrier is blocked: no kill"
options: {first_phase: night}
seats:
  ann: blocker
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: [bob, cy], do: kill, target: di}
  - {seat: ann, do: block, target: bob}
  - {lots: bob}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: [bob, cy], do: kill, target: di}
  - {seat: ann, do: block, target: bob}
  - {lots: cy}
  - dawn
  - {expect: {dead: [di]}}
