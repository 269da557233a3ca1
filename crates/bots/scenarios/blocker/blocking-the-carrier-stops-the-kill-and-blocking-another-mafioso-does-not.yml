about: Blocking the carrier stops the kill, and blocking another mafioso does not
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {lots: bob}
  - {seat: [bob, cy], do: kill, target: di}
  - {seat: ann, do: block, target: bob}
  - dawn
  - {expect: {dead: []}}
  - {seat: ed, sees: {kind: night, victims: []}}
  - dusk
  - {lots: cy}
  - {seat: [bob, cy], do: kill, target: di}
  - {seat: ann, do: block, target: bob}
  - dawn
  - {expect: {dead: [di]}}
