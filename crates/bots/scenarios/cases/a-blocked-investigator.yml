about: "A blocked investigator: no result, which differs from went nowhere, and a role without results is told nothing"
options: {first_phase: night}
seats:
  ann: tracker
  bob: saboteur
  cy: blocker
  di: bodyguard
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: track, target: ed}
  - {seat: bob, do: block, target: ann}
  - {seat: di, do: guard, target: ed}
  - {seat: cy, do: block, target: di}
  - dawn
  - {seat: ann, sees: {kind: no_result}, times: 1}
  - {seat: ann, sees: {kind: tracking}, times: 0}
  - {seat: di, sees: {kind: no_result}, times: 0}
  - dusk
  - {seat: ann, do: track, target: ed}
  - dawn
  - {seat: ann, sees: {kind: tracking, target: ed, visited: []}}
  - {seat: ann, sees: {kind: no_result}, times: 1}
