about: An alibi keeps a teammate whom the Avenger struck
rules: mafia
options: {first_phase: night}
seats: {ann: avenger, bob: mafia, cy: mafia, di: detective, ed: citizen, flo: citizen}
steps:
  - {seat: ann, do: strike, target: cy}
  - {seat: di, do: investigate, target: cy}
  - dawn
  - {seat: bob, do: alibi}
  - {seat: di, do: alibi}
  - {seat: bob, sees: {kind: team, members: [bob, cy]}}
  - {seat: di, sees: {kind: investigation, target: cy, mafia: true}}
