about: A pretended Deputy who has reported has no use left, and gets no second report
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: deputy
  di: citizen
  ed: citizen
steps:
  - {seat: ann, as: deputy, do: inspect}
  - dawn
  - {seat: ann, as: deputy, shows: {uses: {inspect: 0}}}
  - dawn
  - dawn
  - {seat: ann, as: deputy, sees: {kind: report}, times: 1}
