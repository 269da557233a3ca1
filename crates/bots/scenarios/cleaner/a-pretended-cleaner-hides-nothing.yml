about: A pretended Cleaner hides nothing
options: {first_phase: night, night_reveal: role}
seats:
  ann: cleaner
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: cleaner, do: clean, target: bob}
  - {seat: ann, do: kill, target: bob}
  - dawn
  - {seat: di, sees: {kind: body, victim: bob, role: doctor}}
