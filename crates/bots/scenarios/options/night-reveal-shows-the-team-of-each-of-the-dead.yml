about: Night reveal shows the team of each of the dead
options: {first_phase: night, night_reveal: team}
seats:
  ann: doctor
  bob: mafia
  cy: serial_killer
  di: mafia
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: [bob, di], do: kill, target: ann}
  - {seat: cy, do: stab, target: bob}
  - dawn
  - {seat: ed, sees: {kind: body, victim: ann, team: town}}
  - {seat: ed, sees: {kind: body, victim: bob, team: mafia}}
