about: "A Doctor and a Bodyguard on one target, one attack: the Doctor's protection is enough, and the Bodyguard lives"
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: bodyguard
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: protect, target: di}
  - {seat: cy, do: guard, target: di}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: []}}
  - {seat: ann, sees: {kind: protection, target: di, saved: true}}
