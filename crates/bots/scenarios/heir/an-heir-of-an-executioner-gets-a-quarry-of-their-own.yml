about: An Heir of an Executioner gets a quarry of their own
options: {first_phase: night}
seats:
  ann: heir
  bob: mafia
  cy: executioner
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
quarries: {cy: di}
steps:
  - {seat: cy, do: resign}
  - {seat: ann, do: inherit, target: cy}
  - {lots: ed}
  - dawn
  - {seat: ann, sees: {kind: quarry}, times: 1}
  - {seat: ann, sees: {kind: quarry, target: ed}}
