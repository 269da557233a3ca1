about: A Strongman carries the kill if he voted for it, and no block stops him
options: {first_phase: night}
seats:
  ann: strongman
  bob: mafia
  cy: blocker
  di: doctor
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: [ann, bob], do: kill, target: ed}
  - {seat: cy, do: block, target: ann}
  - {seat: di, do: protect, target: ed}
  - dawn
  - {expect: {dead: [ed]}}
