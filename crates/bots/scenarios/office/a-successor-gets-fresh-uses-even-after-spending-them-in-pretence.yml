about: A successor gets fresh uses, even after spending them in pretence
rules: mafia
seats:
  ann: deputy
  bob: mafia
  cy: citizen
  di: doctor
  ed: doctor
steps:
  - {seat: cy, as: deputy, do: inspect}
  - dawn
  - {seat: cy, as: deputy, shows: {uses: {inspect: 0}}}
  - {seat: ann, do: resign}
  - {seat: cy, as: deputy, shows: {uses: {inspect: 1}}}
  - {seat: di, do: resign}
  - {seat: cy, do: inspect}
  - dawn
  - {seat: cy, sees: {kind: report, roles: {di: doctor}}}
