about: An idol who dies on the first night counts
options: {first_phase: night}
seats:
  ann: ward
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: admire, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {roles: {ann: mafia}}}
