about: A kill and a strike on one resident are one death and one succession
rules: mafia
options: {first_phase: night}
seats: {ann: avenger, bob: mafia, cy: mafia, di: sheriff, ed: citizen, flo: citizen}
steps:
  - {seat: ann, do: strike, target: di}
  - {seat: [bob, cy], do: kill, target: di}
  - {lots: [ed]}
  - dawn
  - {seat: flo, sees: {kind: night, victims: [di]}, times: 1}
  - {expect: {phase: day, winner: null, dead: [di], roles: {ed: sheriff, flo: citizen}}}
