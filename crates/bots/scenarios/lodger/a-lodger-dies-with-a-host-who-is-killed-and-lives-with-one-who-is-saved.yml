about: A Lodger dies with a host who is killed, and lives with one who is saved
options: {first_phase: night}
seats:
  ann: lodger
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: lodge, target: di}
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: lodge, target: di}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: [ann, di]}}
