about: Cleaning one who lives spends one of two uses, and hides no later death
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
  - {seat: ann, do: clean, target: bob}
  - dawn
  - {seat: ann, sees: {kind: cleaning, target: bob, role: null}}
  - {seat: ann, shows: {uses: {clean: 1}}}
  - dusk
  - {seat: ann, do: clean, target: cy}
  - {seat: ann, do: kill, target: bob}
  - dawn
  - {seat: cy, sees: {kind: body, victim: bob, role: doctor}}
  - dusk
  - {seat: ann, do: clean, target: cy}
  - {seat: ann, do: kill, target: cy}
  - dawn
  - {seat: di, sees: {kind: body, victim: cy, role: citizen}}
