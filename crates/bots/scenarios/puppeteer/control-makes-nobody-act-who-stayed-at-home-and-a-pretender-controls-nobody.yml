about: Control makes nobody act who stayed at home, and a pretender controls nobody
options: {first_phase: night}
seats:
  ann: puppeteer
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: control, target: [bob, cy]}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: di, as: puppeteer, do: control, target: [bob, cy]}
  - {seat: bob, do: kill, target: ed}
  - dawn
  - {expect: {dead: [ed]}}
