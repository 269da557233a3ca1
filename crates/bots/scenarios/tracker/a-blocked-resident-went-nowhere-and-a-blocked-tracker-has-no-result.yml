about: A blocked resident went nowhere, and a blocked Tracker has no result
rules: mafia
options: {first_phase: night}
seats:
  ann: tracker
  bob: blocker
  cy: doctor
  di: mafia
  ed: citizen
steps:
  - {seat: bob, do: block, target: cy}
  - {seat: cy, do: protect, target: ed}
  - {seat: ann, do: track, target: cy}
  - dawn
  - {seat: ann, sees: {kind: tracking, target: cy, visited: []}}
  - {seat: bob, do: block, target: ann}
  - {seat: ann, do: track, target: cy}
  - dawn
  - {seat: ann, sees: {kind: no_result, day: 2}}
  - {seat: ann, sees: {kind: tracking}, times: 1}
