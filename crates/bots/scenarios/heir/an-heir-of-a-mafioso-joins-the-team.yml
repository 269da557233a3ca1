about: An Heir of a mafioso joins the team
options: {first_phase: night}
seats:
  ann: heir
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: ann, do: inherit, target: cy}
  - dawn
  - {seat: bob, sees: {kind: team, members: [ann, bob, cy]}}
  - {seat: bob, do: resign}
  - {expect: {winner: null}}
  - dusk
  - {seat: ann, do: kill, target: di}
  - dawn
  - {expect: {dead: [bob, cy, di]}}
