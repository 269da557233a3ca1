about: A pretended Journalist gets an answer that fits the night
rules: mafia
options: {first_phase: night}
seats:
  ann: journalist
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: ed}
  - {seat: cy, as: journalist, do: observe, target: ed}
  - dawn
  - {seat: cy, as: journalist, sees: {kind: observation, target: ed, mafia: false}}
