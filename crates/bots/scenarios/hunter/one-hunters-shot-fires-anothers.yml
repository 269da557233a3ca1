about: One Hunter's shot fires another's
options: {first_phase: night}
seats:
  ann: hunter
  bob: hunter
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: aim, target: bob}
  - {seat: bob, do: aim, target: di}
  - {seat: cy, do: kill, target: ann}
  - dawn
  - {expect: {dead: [ann, bob, di]}}
  - {seat: ed, sees: {kind: night, victims: [ann, bob, di]}}
