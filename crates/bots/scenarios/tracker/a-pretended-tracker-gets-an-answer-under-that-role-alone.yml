about: A pretended Tracker gets an answer, under that role alone
rules: mafia
options: {first_phase: night}
seats:
  ann: tracker
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: cy, as: tracker, do: track, target: bob}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {seat: cy, as: tracker, sees: {kind: tracking, target: bob}, times: 1}
  - {seat: cy, sees: {kind: tracking}, times: 0}
  - {seat: ann, sees: {kind: tracking}, times: 0}
