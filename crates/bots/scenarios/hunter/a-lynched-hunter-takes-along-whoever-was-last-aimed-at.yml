about: A lynched Hunter takes along whoever was last aimed at
options: {reveal: role}
seats:
  ann: hunter
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: aim, target: di}
  - {seat: ann, do: aim, target: bob}
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {expect: {dead: [ann, bob]}}
  - {seat: di, sees: {kind: lynch, victim: ann, role: hunter}}
  - {seat: di, sees: {kind: aftermath, victim: bob, role: mafia}}
