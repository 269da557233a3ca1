about: A blocked investigator gets no result, and a role without results is told nothing
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: blocker
  cy: detective
  di: avenger
  ed: mafia
  flo: citizen
steps:
  - {seat: ann, do: block, target: cy}
  - {seat: bob, do: block, target: di}
  - {seat: cy, do: investigate, target: ed}
  - {seat: di, do: strike, target: ed}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: no_result}, times: 1}
  - {seat: cy, sees: {kind: investigation}, times: 0}
  - {seat: di, sees: {kind: no_result}, times: 0}
  - {seat: ann, sees: {kind: no_result}, times: 0}
