about: A malformed action is accepted, and brings nothing
rules: mafia
options: {first_phase: night}
seats:
  ann: detective
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, as: citizen, do: investigate, target: bob}
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: ann, as: citizen, sees: {kind: investigation}, times: 0}
  - {seat: ann, sees: {kind: investigation}, times: 0}
  - {seat: ann, sees: {kind: protection}, times: 0}
