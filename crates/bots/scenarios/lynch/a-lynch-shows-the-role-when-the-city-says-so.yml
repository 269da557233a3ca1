about: A lynch shows the role when the city says so
rules: mafia
options: {reveal: role}
seats:
  ann: citizen
  bob: forger
  cy: citizen
  di: citizen
  ed: mafia
steps:
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {seat: cy, sees: {kind: lynch, victim: bob, role: forger}}
