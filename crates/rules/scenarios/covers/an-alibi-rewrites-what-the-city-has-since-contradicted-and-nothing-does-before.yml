about: An alibi rewrites what the city has since contradicted, and nothing does before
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
  - {seat: ann, do: vote, target: ed}
  - dusk
  - {seat: di, as: detective, sees: {kind: investigation, target: ed, mafia: true}}
  - {seat: di, do: alibi}
  - {seat: di, as: detective, sees: {kind: investigation, target: ed, mafia: false}}
  - {seat: di, as: detective, sees: {kind: investigation}, times: 1}
  - {seat: di, as: mafia, sees: {kind: team, members: [di, ed]}, times: 0}
