about: An alibi drops a report that leaves no use for the pending choice
rules: mafia
seats: {ann: citizen, bob: mafia, cy: deputy, di: citizen, ed: citizen}
steps:
  - {seat: ann, as: deputy, do: inspect}
  - {seat: bob, do: kill, target: ed}
  - dawn
  - {seat: ann, as: deputy, sees: {kind: report}, times: 1}
  - {seat: ann, as: deputy, do: inspect}
  - {seat: ann, do: alibi}
  - {seat: ann, as: deputy, sees: {kind: report}, times: 0}
