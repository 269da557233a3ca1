about: "A Saboteur carries the kill and blocks the Jailer, who jails him: the Saboteur goes first, and the kill happens"
options: {first_phase: night}
seats:
  ann: jailer
  bob: saboteur
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: jail, target: bob}
  - {seat: bob, do: block, target: ann}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
