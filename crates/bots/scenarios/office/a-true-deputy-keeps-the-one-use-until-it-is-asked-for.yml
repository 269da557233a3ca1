about: A true Deputy keeps the one use until it is asked for
rules: mafia
seats:
  ann: deputy
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: ed}
  - dawn
  - dawn
  - {seat: ann, sees: {kind: report}, times: 0}
  - {seat: ann, shows: {uses: {inspect: 1}}}
  - {seat: ann, do: inspect}
  - dawn
  - {seat: ann, sees: {kind: report, roles: {ed: citizen}}, times: 1}
