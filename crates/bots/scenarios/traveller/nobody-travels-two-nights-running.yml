about: Nobody travels two nights running
options: {first_phase: night}
seats:
  ann: traveller
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: travel}
  - dawn
  - dusk
  - {seat: ann, do: travel, refused: not_tonight}
  - dawn
  - dusk
  - {seat: ann, do: travel}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: []}}
