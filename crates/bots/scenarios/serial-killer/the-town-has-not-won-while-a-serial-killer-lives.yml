about: The town has not won while a Serial Killer lives
rules: mafia
options: {reveal: team}
seats:
  ann: serial_killer
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: cy, do: vote, target: bob}
  - dusk
  - {expect: {phase: night, winner: null}}
  - dawn
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {seat: cy, sees: {kind: lynch, victim: ann, team: loner}}
  - {expect: {winner: town, winners: [cy, di, ed]}}
