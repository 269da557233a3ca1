about: A phase ends when all the living are ready
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: di, do: resign}
  - {seat: di, do: ready, refused: you_are_dead}
  - {seat: ann, do: ready}
  - {seat: bob, do: ready}
  - {expect: {phase: day}}
  - {seat: cy, do: ready}
  - {expect: {phase: night}}
  - {seat: cy, do: ready}
  - {expect: {phase: night}}
