about: A pretended Blocker stops nobody
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: detective
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: di, as: blocker, do: block, target: cy}
  - {seat: ed, as: blocker, do: block, target: bob}
  - {seat: ann, do: block, target: ann, refused: not_yourself}
  - {seat: bob, do: investigate, target: cy}
  - {seat: cy, do: kill, target: flo}
  - dawn
  - {expect: {dead: [flo]}}
  - {seat: bob, sees: {kind: investigation, target: cy, mafia: true}}
