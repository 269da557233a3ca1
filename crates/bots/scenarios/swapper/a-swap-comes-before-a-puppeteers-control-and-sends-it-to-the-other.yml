about: A swap comes before a Puppeteer's control, and sends it to the other
options: {first_phase: night}
seats:
  ann: swapper
  bob: mafia
  cy: puppeteer
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: swap, target: [bob, di]}
  - {seat: cy, do: control, target: [di, ed]}
  - {seat: bob, do: kill, target: flo}
  - dawn
  - {expect: {dead: [ed]}}
