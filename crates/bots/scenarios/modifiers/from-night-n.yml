about: From night N
options: {first_phase: night}
seats:
  ann: {role: detective, from_night: 3}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: investigate, target: bob, refused: not_tonight}
  - dawn
  - dusk
  - {seat: ann, do: investigate, target: bob, refused: not_tonight}
  - dawn
  - dusk
  - {seat: ann, do: investigate, target: bob}
  - dawn
  - {seat: ann, sees: {kind: investigation}, times: 1}
  - dusk
  - {seat: ann, do: investigate, target: cy}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: cy}}
