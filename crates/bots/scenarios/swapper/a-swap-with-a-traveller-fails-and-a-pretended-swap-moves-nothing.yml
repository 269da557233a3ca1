about: A swap with a Traveller fails, and a pretended swap moves nothing
options: {first_phase: night}
seats:
  ann: swapper
  bob: mafia
  cy: traveller
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: travel}
  - {seat: ann, do: swap, target: [cy, di]}
  - {seat: ed, as: swapper, do: swap, target: [di, flo]}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: [di]}}
