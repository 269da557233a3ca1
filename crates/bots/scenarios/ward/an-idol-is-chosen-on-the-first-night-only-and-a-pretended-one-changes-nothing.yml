about: An idol is chosen on the first night only, and a pretended one changes nothing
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
  - {seat: cy, as: ward, do: admire, target: di}
  - dawn
  - dusk
  - {seat: ann, do: admire, target: di, refused: not_tonight}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {roles: {ann: ward, cy: citizen}}}
