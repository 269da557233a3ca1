about: Doctors cannot protect themselves, and the earlier choice stands
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: protect, target: cy}
  - {seat: ann, do: protect, target: ann, refused: not_yourself}
  - {seat: di, as: doctor, do: protect, target: di, refused: not_yourself}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
