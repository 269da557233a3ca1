about: "Framed or converted, and investigated, on one night: the answer sees the altered state"
options: {first_phase: night}
seats:
  ann: detective
  bob: framer
  cy: recruiter
  di: seer
  ed: cult_leader
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
  kim: citizen
steps:
  - {seat: bob, do: frame, target: flo}
  - {seat: ann, do: investigate, target: flo}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: flo, mafia: true}}
  - dusk
  - {seat: cy, do: recruit, target: gus}
  - {seat: ann, do: investigate, target: gus}
  - {seat: ed, do: convert, target: hana}
  - {seat: di, do: see, target: hana}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: gus, mafia: true}}
  - {seat: di, sees: {kind: vision, target: hana, role: cultist}}
