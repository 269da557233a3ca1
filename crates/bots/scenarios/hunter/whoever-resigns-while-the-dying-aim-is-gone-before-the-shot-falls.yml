about: Whoever resigns while the dying aim is gone before the shot falls
options: {first_phase: night}
live: true
seats:
  ann: hunter
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {seat: ann, do: aim, target: cy}
  - hold
  - {seat: cy, do: resign}
  - {expect: {phase: aim}}
  - fire
  - {expect: {phase: day, dead: [ann, cy]}}
  - {seat: di, sees: {kind: further_death}, times: 0}
