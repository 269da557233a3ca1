about: A blocked Blocker stops nobody, so the Detective gets an answer
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: blocker
  cy: detective
  di: mafia
  ed: citizen
steps:
  - {seat: bob, do: block, target: cy}
  - {seat: ann, do: block, target: bob}
  - {seat: cy, do: investigate, target: di}
  - dawn
  - {seat: cy, sees: {kind: investigation, target: di, mafia: true}}
  - {seat: cy, sees: {kind: no_result}, times: 0}
