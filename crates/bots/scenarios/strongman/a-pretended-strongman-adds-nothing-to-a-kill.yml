about: A pretended Strongman adds nothing to a kill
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
  - {seat: ed, as: strongman, do: kill, target: di}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: []}}
