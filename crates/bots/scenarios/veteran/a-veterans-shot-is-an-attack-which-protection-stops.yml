about: A Veteran's shot is an attack, which protection stops
options: {first_phase: night}
seats:
  ann: veteran
  bob: mafia
  cy: doctor
  di: detective
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: alert}
  - {seat: di, do: investigate, target: ann}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: []}}
  - {seat: di, sees: {kind: investigation, target: ann, mafia: false}}
