about: A pretended Cursed dies
seats:
  ann: cursed
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: cursed, do: abstain}
  - dusk
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
