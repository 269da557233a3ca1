about: The first one's action goes to the second, and control cannot be blocked
options: {first_phase: night}
seats:
  ann: puppeteer
  bob: mafia
  cy: detective
  di: blocker
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: control, target: [cy, bob]}
  - {seat: di, do: block, target: ann}
  - {seat: cy, do: investigate, target: ed}
  - dawn
  - {seat: cy, sees: {kind: investigation, target: ed, mafia: true}}
  - dusk
  - {seat: ann, do: control, target: [bob, flo]}
  - {seat: bob, do: kill, target: ed}
  - dawn
  - {expect: {dead: [flo]}}
