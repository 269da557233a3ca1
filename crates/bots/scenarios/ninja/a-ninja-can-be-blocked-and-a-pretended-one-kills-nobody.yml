about: A Ninja can be blocked, and a pretended one kills nobody
options: {first_phase: night}
seats:
  ann: ninja
  bob: blocker
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: kill, target: cy}
  - {seat: bob, do: block, target: ann}
  - {seat: di, as: ninja, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
