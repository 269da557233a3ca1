about: Jailing the carrier stops the kill
options: {first_phase: night}
seats:
  ann: jailer
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: jail, target: bob}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
