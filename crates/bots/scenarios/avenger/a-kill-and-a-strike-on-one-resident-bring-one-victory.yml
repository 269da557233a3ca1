about: A kill and a strike on one resident bring one victory
rules: mafia
options: {first_phase: night}
seats: {ann: avenger, bob: mafia, cy: citizen}
steps:
  - {seat: ann, do: strike, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {seat: ann, sees: {kind: victory, team: mafia}, times: 1}
  - {expect: {dead: [cy]}}
