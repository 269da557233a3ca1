about: One who is blocked visits no enemy
options: {first_phase: night}
seats:
  ann: {role: detective, weak: true}
  bob: saboteur
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: investigate, target: bob}
  - {seat: bob, do: block, target: ann}
  - dawn
  - {expect: {dead: []}}
