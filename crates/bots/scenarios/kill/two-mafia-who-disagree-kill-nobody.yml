about: Two mafia who disagree kill nobody
rules: mafia
options: {first_phase: night}
seats:
  ann: citizen
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: kill, target: di}
  - dawn
  - {expect: {dead: []}}
