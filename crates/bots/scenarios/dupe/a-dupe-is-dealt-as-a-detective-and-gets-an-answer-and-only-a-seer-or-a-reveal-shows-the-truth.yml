about: A Dupe is dealt as a Detective and gets an answer, and only a Seer or a reveal shows the truth
options: {first_phase: night, reveal: role}
seats:
  ann: dupe
  bob: mafia
  cy: seer
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: open}
  - {seat: ann, shows: {envelope: detective}}
  - {seat: ann, do: close, word: plum}
  - {seat: ann, word: plum, shows: {role: detective}}
  - {seat: ann, do: investigate, target: di}
  - {seat: cy, do: see, target: ann}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: di}, times: 1}
  - {seat: cy, sees: {kind: vision, target: ann, role: dupe}}
  - {seat: bob, do: vote, target: ann}
  - dusk
  - {seat: di, sees: {kind: lynch, victim: ann, role: dupe}}
