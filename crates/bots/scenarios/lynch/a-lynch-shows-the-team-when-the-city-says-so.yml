about: A lynch shows the team when the city says so
rules: mafia
options: {reveal: team}
seats:
  ann: citizen
  bob: forger
  cy: citizen
  di: citizen
  ed: mafia
steps:
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {seat: cy, sees: {kind: lynch, victim: bob, team: mafia}}
