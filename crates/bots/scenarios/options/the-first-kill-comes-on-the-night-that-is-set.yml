about: The first kill comes on the night that is set
options: {first_phase: night, first_kill: 3}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: kill, target: bob, refused: no_kill_tonight}
  - dawn
  - dusk
  - {seat: ann, do: kill, target: bob, refused: no_kill_tonight}
  - dawn
  - dusk
  - {seat: ann, do: kill, target: bob}
  - dawn
  - {expect: {dead: [bob]}}
