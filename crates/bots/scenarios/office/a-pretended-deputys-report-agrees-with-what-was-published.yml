about: A pretended Deputy's report agrees with what was published
rules: mafia
options: {reveal: role}
seats:
  ann: deputy
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - {seat: di, as: deputy, do: inspect}
  - dawn
  - {seat: di, as: deputy, sees: {kind: report, roles: {cy: doctor}}}
