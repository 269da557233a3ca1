about: A change of mind brings nothing until dawn, and then one result
rules: mafia
options: {first_phase: night}
seats:
  ann: detective
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: investigate, target: bob}
  - {seat: ann, do: investigate, target: cy}
  - {seat: ann, sees: {kind: investigation}, times: 0}
  - dawn
  - {seat: ann, sees: {kind: investigation}, times: 1}
  - {seat: ann, sees: {kind: investigation, day: 1, target: cy, mafia: false}}
