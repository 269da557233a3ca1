about: An alibi fills the empty days of every role, and its choices never count
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - dawn
  - dawn
  - {seat: bob, do: alibi}
  - {seat: bob, as: detective, sees: {kind: investigation}, times: 2}
  - {seat: bob, as: doctor, sees: {kind: protection}, times: 2}
  - {seat: bob, sees: {kind: team, members: [bob]}}
  - {seat: di, as: detective, sees: {kind: investigation}, times: 0}
  - dawn
  - {expect: {dead: []}}
  - {seat: bob, as: detective, sees: {kind: investigation}, times: 3}
