about: A Prince survives the first lynch, is shown, and dies of the second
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
  - {seat: bob, do: vote, target: ann}
  - dusk
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: spared, seat: ann, role: prince}}
  - {seat: cy, sees: {kind: lynch, victim: null}}
  - dawn
  - {seat: bob, do: vote, target: ann}
  - dusk
  - {expect: {dead: [ann]}}
