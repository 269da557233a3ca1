about: Whoever dies at a trigger is told nothing by it, under any role
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: detective
  di: teller
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: ann, do: protect, target: ed}
  - {seat: ann, as: detective, do: investigate, target: bob}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {seat: ann, sees: {kind: protection}, times: 0}
  - {seat: ann, as: detective, sees: {kind: investigation}, times: 0}
  - {seat: bob, do: vote, target: di}
  - dusk
  - {seat: di, sees: {kind: tally}, times: 0}
  - {seat: ann, as: teller, sees: {kind: tally}, times: 0}
