about: What a player forged is left alone when the city contradicts it
rules: mafia
options: {reveal: team, first_phase: night}
seats:
  ann: mafia
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - dawn
  - {seat: di, as: detective, forge: {kind: investigation, target: ed, mafia: true}}
  - {seat: di, as: mafia, forge: {kind: team, members: [di, ed]}}
  - {seat: cy, forge: {kind: investigation, target: ed, mafia: true}}
  - {seat: ann, do: vote, target: ed}
  - dusk
  - {seat: di, sees: {kind: lynch, victim: ed, team: town}}
  - {seat: cy, sees: {kind: investigation, target: ed, mafia: true}}
  - {seat: di, as: detective, sees: {kind: investigation, target: ed, mafia: true}}
  - {seat: di, as: mafia, sees: {kind: team, members: [di, ed]}}
