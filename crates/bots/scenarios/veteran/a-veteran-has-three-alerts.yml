about: A Veteran has three alerts
options: {first_phase: night}
seats:
  ann: veteran
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: alert}
  - dawn
  - dusk
  - {seat: ann, do: alert}
  - dawn
  - dusk
  - {seat: ann, do: alert}
  - dawn
  - dusk
  - {seat: ann, do: alert}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: [ann]}}
