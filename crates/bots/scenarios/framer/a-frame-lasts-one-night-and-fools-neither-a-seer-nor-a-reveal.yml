about: A frame lasts one night, and fools neither a Seer nor a reveal
options: {first_phase: night, night_reveal: team}
seats:
  ann: framer
  bob: detective
  cy: seer
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: frame, target: di}
  - {seat: bob, do: investigate, target: di}
  - {seat: cy, do: see, target: di}
  - dawn
  - {seat: bob, sees: {kind: investigation, day: 1, mafia: true}}
  - {seat: cy, sees: {kind: vision, role: citizen}}
  - dusk
  - {seat: bob, do: investigate, target: di}
  - {seat: ann, do: frame, target: ed}
  - {seat: ann, do: kill, target: ed}
  - dawn
  - {seat: bob, sees: {kind: investigation, day: 2, mafia: false}}
  - {seat: bob, sees: {kind: body, victim: ed, team: town}}
