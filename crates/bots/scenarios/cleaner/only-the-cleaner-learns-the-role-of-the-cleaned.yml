about: Only the Cleaner learns the role of the cleaned
options: {first_phase: night, night_reveal: role}
seats:
  ann: cleaner
  bob: doctor
  cy: sheriff
  di: deputy
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: clean, target: bob}
  - {seat: ann, do: kill, target: bob}
  - {seat: cy, do: reveal}
  - {seat: di, do: inspect}
  - dawn
  - {seat: ann, sees: {kind: cleaning, target: bob, role: doctor}}
  - {seat: ed, sees: {kind: body, victim: bob, role: null}}
  - {seat: ed, sees: {kind: identities, roles: {}}}
  - {seat: di, sees: {kind: report, roles: {}}}
