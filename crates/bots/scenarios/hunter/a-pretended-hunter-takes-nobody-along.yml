about: A pretended Hunter takes nobody along
options: {first_phase: night}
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
  - {seat: cy, as: hunter, do: aim, target: bob}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
