about: A pretended mafioso adds nothing to the kill
rules: mafia
options: {first_phase: night}
seats:
  ann: citizen
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: di, as: mafia, do: kill, target: ann}
  - {seat: cy, as: citizen, do: kill, target: ann}
  - dawn
  - {expect: {dead: []}}
