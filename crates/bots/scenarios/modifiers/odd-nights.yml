about: Odd nights
options: {first_phase: night}
seats:
  ann: {role: doctor, odd_nights: true}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - dusk
  - {seat: ann, do: protect, target: cy, refused: not_tonight}
  - dawn
  - dusk
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
