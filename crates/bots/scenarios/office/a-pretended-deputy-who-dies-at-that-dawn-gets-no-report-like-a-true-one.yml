about: A pretended Deputy who dies at that dawn gets no report, like a true one
rules: mafia
options: {first_phase: night}
seats:
  ann: deputy
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: di, as: deputy, do: inspect}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {seat: di, as: deputy, sees: {kind: report}, times: 0}
  - {seat: di, as: deputy, shows: {uses: {inspect: 1}}}
