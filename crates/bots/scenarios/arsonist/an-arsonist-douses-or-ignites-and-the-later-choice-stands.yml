about: An Arsonist douses or ignites, and the later choice stands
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
  - {seat: ann, do: douse, target: bob}
  - dawn
  - dusk
  - {seat: ann, do: ignite}
  - {seat: ann, do: douse, target: cy}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: douse, target: di}
  - {seat: ann, do: ignite}
  - dawn
  - dusk
  - {seat: ann, do: ignite}
  - dawn
  - {expect: {dead: [bob, cy]}}
