about: With covers on the mafia may kill their own
rules: mafia
options: {first_phase: night}
seats:
  ann: citizen
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - {seat: cy, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
