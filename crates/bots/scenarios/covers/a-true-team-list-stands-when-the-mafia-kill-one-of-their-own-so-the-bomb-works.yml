about: A true team list stands when the mafia kill one of their own, so the bomb works
rules: mafia
options: {first_phase: night}
seats:
  ann: {role: terrorist, collaterals: 0}
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: [ann, bob], do: kill, target: cy}
  - dawn
  - {seat: ann, sees: {kind: team, members: [ann, bob, cy]}}
  - {seat: ann, do: bomb, target: di}
  - {wait: 5m}
  - {expect: {dead: [ann, cy, di]}}
