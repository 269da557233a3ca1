about: A teammate whom the Avenger struck stays on the list, and in a true result
rules: mafia
options: {first_phase: night}
seats:
  ann: avenger
  bob: mafia
  cy: mafia
  di: detective
  ed: citizen
  flo: citizen
steps:
  - {seat: ann, do: strike, target: cy}
  - {seat: di, do: investigate, target: cy}
  - dawn
  - dawn
  - {seat: bob, sees: {kind: team, members: [bob, cy]}}
  - {seat: di, sees: {kind: investigation, target: cy, mafia: true}}
