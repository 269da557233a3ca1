about: A kill that another carries is an ordinary one
options: {first_phase: night, kill_needs: plurality}
seats:
  ann: strongman
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: [ann, bob], do: kill, target: di}
  - {seat: [ann, bob], do: carry, target: bob}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: []}}
