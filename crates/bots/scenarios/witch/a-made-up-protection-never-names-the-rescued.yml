about: A made-up protection never names the rescued
rules: mafia
options: {first_phase: night}
seats: {ann: witch, bob: mafia, cy: doctor, di: citizen, ed: citizen}
steps:
  - {seat: bob, do: kill, target: di}
  - {seat: ed, as: doctor, do: protect, target: di}
  - window
  - {seat: ann, do: save}
  - dawn
  - {seat: ed, as: doctor, sees: {kind: protection, saved: false}, times: 1}
  - {seat: ed, as: doctor, sees: {kind: protection, target: di}, times: 0}
