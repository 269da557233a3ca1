about: A mafioso with another action does not carry the kill
rules: mafia
options: {first_phase: night}
seats:
  ann: tracker
  bob: mafia
  cy: necromancer
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: hana, do: resign}
  - {seat: cy, do: revive, target: hana}
  - {wait: 5m}
  - {seat: [bob, cy], do: kill, target: di}
  - {seat: ann, do: track, target: bob}
  - dawn
  - {seat: ann, sees: {kind: tracking, target: bob, visited: [di]}}
