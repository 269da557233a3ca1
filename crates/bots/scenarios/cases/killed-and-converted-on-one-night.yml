about: "Killed and converted on one night: dies on the old side"
options: {first_phase: night, night_reveal: role}
seats:
  ann: cult_leader
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: convert, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy], roles: {cy: doctor}}}
  - {seat: di, sees: {kind: body, victim: cy, role: doctor}}
  - {seat: ann, sees: {kind: team, members: [ann]}}
