about: A report holds this dawn's dead
rules: mafia
options: {first_phase: night}
seats:
  ann: sheriff
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - {seat: ann, do: reveal}
  - dawn
  - {seat: di, sees: {kind: identities, roles: {cy: doctor}}}
