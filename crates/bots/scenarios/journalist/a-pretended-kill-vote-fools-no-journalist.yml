about: A pretended kill vote fools no Journalist
rules: mafia
options: {first_phase: night}
seats:
  ann: journalist
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: cy, as: mafia, do: kill, target: di}
  - {seat: ann, do: observe, target: cy}
  - dawn
  - {seat: ann, sees: {kind: observation, target: cy, mafia: false}}
