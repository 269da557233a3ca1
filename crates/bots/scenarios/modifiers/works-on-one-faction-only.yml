about: Works on one faction only
options: {first_phase: night}
seats:
  ann: {role: doctor, only_on: town}
  bob: mafia
  cy: survivor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: di}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: ann, sees: {kind: no_result}, times: 1}
