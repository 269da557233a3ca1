about: Night reveal shows the role
options: {first_phase: night, night_reveal: role}
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {seat: cy, sees: {kind: body, victim: ann, role: doctor}, times: 1}
