about: A Traitor becomes mafia when the last of them dies
seats:
  ann: traitor
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: di, as: traitor, do: vote, target: bob}
  - dusk
  - {expect: {roles: {ann: traitor}}}
  - {seat: cy, do: resign}
  - {expect: {winner: null, roles: {ann: mafia, di: citizen}}}
  - {seat: ann, do: kill, target: di}
  - dawn
  - {expect: {dead: [bob, cy, di]}}
