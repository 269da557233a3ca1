about: Linked seats die together
options: {reveal: role}
seats:
  ann: {role: mafia, linked: true}
  bob: {role: mafia, linked: true}
  cy: mafia
  di: {role: citizen, linked: true}
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ed, do: vote, target: ann}
  - dusk
  - {expect: {dead: [ann, bob, di]}}
  - {seat: ed, sees: {kind: aftermath, victim: bob, role: mafia}}
