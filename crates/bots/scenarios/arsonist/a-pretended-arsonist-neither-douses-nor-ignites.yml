about: A pretended Arsonist neither douses nor ignites
options: {first_phase: night}
seats:
  ann: arsonist
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: douse, target: di}
  - {seat: bob, as: arsonist, do: douse, target: cy}
  - dawn
  - dusk
  - {seat: bob, as: arsonist, do: ignite}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: ignite}
  - dawn
  - {expect: {dead: [di]}}
