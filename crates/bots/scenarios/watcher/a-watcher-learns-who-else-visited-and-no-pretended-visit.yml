about: A Watcher learns who else visited, and no pretended visit
options: {first_phase: night}
seats:
  ann: watcher
  bob: mafia
  cy: doctor
  di: detective
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: watch, target: ed}
  - {seat: bob, do: kill, target: ed}
  - {seat: cy, do: protect, target: ed}
  - {seat: flo, as: detective, do: investigate, target: ed}
  - {seat: di, do: investigate, target: gus}
  - dawn
  - {seat: ann, sees: {kind: watching, target: ed, visitors: [bob, cy]}}
