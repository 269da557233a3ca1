about: Not the same target twice running
options: {first_phase: night}
seats:
  ann: {role: doctor, no_repeat: true}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: cy}
  - dawn
  - dusk
  - {seat: ann, do: protect, target: cy, refused: not_twice_running}
  - {seat: ann, do: protect, target: di}
  - dawn
  - dusk
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
