about: A true save stands although an Avenger kills another that night
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: avenger
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: kill, target: di}
  - {seat: ann, do: protect, target: di}
  - {seat: cy, do: strike, target: ed}
  - dawn
  - dawn
  - {expect: {dead: [ed]}}
  - {seat: ann, sees: {kind: protection, day: 1, target: di, saved: true}}
  - {seat: ann, sees: {kind: protection}, times: 1}
