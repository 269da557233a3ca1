about: The quarry is drawn from the town
options: {first_phase: night}
seats:
  ann: executioner
  bob: mafia
  cy: survivor
  di: jester
  ed: citizen
steps:
  - {seat: ann, sees: {kind: quarry, target: ed}}
