about: A pretended alert harms nobody, and a pretended visit meets no Veteran
options: {first_phase: night}
seats:
  ann: veteran
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: alert}
  - {seat: di, as: detective, do: investigate, target: ann}
  - {seat: ed, as: veteran, do: alert}
  - {seat: bob, do: kill, target: ed}
  - dawn
  - {expect: {dead: [ed]}}
