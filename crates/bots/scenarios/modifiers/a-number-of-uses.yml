about: A number of uses
options: {first_phase: night}
seats:
  ann: {role: jailer, uses: 1}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: jail, target: bob}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: jail, target: bob}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
