about: A Prince dies by night, and a pretended one by the rope
seats:
  ann: prince
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: prince, do: vote, target: bob}
  - {seat: [bob, di], do: vote, target: cy}
  - dusk
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: [ann, cy]}}
  - {seat: di, sees: {kind: spared}, times: 0}
