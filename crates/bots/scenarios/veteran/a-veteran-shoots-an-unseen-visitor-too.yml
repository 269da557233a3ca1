about: A Veteran shoots an unseen visitor too
options: {first_phase: night}
seats:
  ann: veteran
  bob: ninja
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: alert}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: [bob], winner: town}}
