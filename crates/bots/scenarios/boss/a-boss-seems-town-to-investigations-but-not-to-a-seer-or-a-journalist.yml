about: A Boss seems town to investigations, but not to a Seer or a Journalist
options: {first_phase: night}
seats:
  ann: boss
  bob: detective
  cy: seer
  di: journalist
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: kill, target: ed}
  - {seat: bob, do: investigate, target: ann}
  - {seat: cy, do: see, target: ann}
  - {seat: di, do: observe, target: ann}
  - dawn
  - {seat: bob, sees: {kind: investigation, target: ann, mafia: false}}
  - {seat: cy, sees: {kind: vision, target: ann, role: boss}}
  - {seat: di, sees: {kind: observation, target: ann, mafia: true}}
  - dusk
  - {seat: flo, as: boss, do: kill, target: gus}
  - dawn
  - {expect: {dead: [ed]}}
