about: A Journalist sees only those who voted for a kill
rules: mafia
options: {first_phase: night}
seats:
  ann: journalist
  bob: journalist
  cy: mafia
  di: mafia
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: kill, target: ed}
  - {seat: di, do: abstain}
  - {seat: ann, do: observe, target: cy}
  - {seat: bob, do: observe, target: di}
  - dawn
  - {seat: ann, sees: {kind: observation, target: cy, mafia: true}}
  - {seat: bob, sees: {kind: observation, target: di, mafia: false}}
