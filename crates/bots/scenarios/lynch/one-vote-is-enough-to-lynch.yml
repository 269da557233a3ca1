about: One vote is enough to lynch
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - dusk
  - {expect: {phase: night, dead: [cy]}}
  - {seat: di, sees: {kind: lynch, victim: cy}, times: 1}
  - {seat: cy, shows: {dead: [cy]}}
