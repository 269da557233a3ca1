about: "The Swapper is blocked: the swap comes first, and stands"
options: {first_phase: night}
seats:
  ann: swapper
  bob: mafia
  cy: blocker
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: block, target: ann}
  - {seat: ann, do: swap, target: [di, ed]}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: [ed]}}
