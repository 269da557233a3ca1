about: With covers off too, everybody who dies is asked to aim
options: {first_phase: night, covers: false}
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
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {seat: cy, do: aim, target: bob}
  - {expect: {phase: day, dead: [cy]}}
