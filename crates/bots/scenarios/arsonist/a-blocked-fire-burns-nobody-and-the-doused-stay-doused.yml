about: A blocked fire burns nobody, and the doused stay doused
options: {first_phase: night}
seats:
  ann: arsonist
  bob: blocker
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: douse, target: cy}
  - dawn
  - dusk
  - {seat: ann, do: ignite}
  - {seat: bob, do: block, target: ann}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: ignite}
  - dawn
  - {expect: {dead: [cy]}}
