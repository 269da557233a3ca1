about: Protection is swapped with the kill
options: {first_phase: night}
seats:
  ann: swapper
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: swap, target: [di, ed]}
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: swap, target: [di, ed]}
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: protect, target: ed}
  - dawn
  - {expect: {dead: [ed]}}
