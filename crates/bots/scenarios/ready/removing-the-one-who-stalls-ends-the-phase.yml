about: Removing the one who stalls ends the phase
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: ready}
  - {seat: bob, do: ready}
  - {seat: cy, do: ready}
  - {remove: di}
  - {expect: {phase: night, dead: [di]}}
