about: A pretended Witch saves nobody
rules: mafia
options: {first_phase: night}
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: di, as: witch, do: save}
  - dawn
  - {expect: {dead: [cy]}}
