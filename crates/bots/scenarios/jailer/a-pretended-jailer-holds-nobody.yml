about: A pretended Jailer holds nobody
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
  - {seat: cy, as: jailer, do: jail, target: bob}
  - {seat: di, as: jailer, do: jail, target: ed}
  - {seat: bob, do: kill, target: ed}
  - dawn
  - {expect: {dead: [ed]}}
