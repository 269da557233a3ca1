about: A custom role does all its abilities in one night, and can be posed as
options: {first_phase: night}
custom:
  - {name: Medic, abilities: [protect, track], modifiers: {no_repeat: true}}
seats:
  ann: medic
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: cy}
  - {seat: ann, do: track, target: bob}
  - {seat: bob, do: kill, target: cy}
  - {seat: di, as: medic, do: track, target: ed}
  - dawn
  - {expect: {dead: []}}
  - {seat: ann, sees: {kind: tracking, target: bob, visited: [cy]}}
  - {seat: di, as: medic, sees: {kind: tracking, target: ed}, times: 1}
  - dusk
  - {seat: ann, do: protect, target: cy, refused: not_twice_running}
