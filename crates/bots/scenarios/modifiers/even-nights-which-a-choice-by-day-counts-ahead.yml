about: Even nights, which a choice by day counts ahead
seats:
  ann: {role: doctor, even_nights: true}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: cy, refused: not_tonight}
  - dusk
  - {seat: ann, do: protect, target: cy, refused: not_tonight}
  - dawn
  - {seat: ann, do: protect, target: cy}
  - dusk
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
