about: An alibi leaves a use for the pending choice
rules: mafia
seats: {ann: deputy, bob: mafia, cy: citizen, di: citizen, ed: citizen}
steps:
  - {seat: bob, do: kill, target: ed}
  - dawn
  - {seat: ann, do: inspect}
  - {seat: ann, do: alibi}
  - {seat: ann, sees: {kind: report}, times: 0}
  - dawn
  - {seat: ann, sees: {kind: report, roles: {ed: citizen}}, times: 1}
