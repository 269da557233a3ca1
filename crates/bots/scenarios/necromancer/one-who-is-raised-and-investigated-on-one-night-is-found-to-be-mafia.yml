about: One who is raised and investigated on one night is found to be mafia
rules: mafia
options: {first_phase: night}
seats:
  ann: necromancer
  bob: detective
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: ann, do: revive, target: cy}
  - {wait: 5m}
  - {seat: bob, do: investigate, target: cy}
  - dawn
  - {seat: bob, sees: {kind: investigation, target: cy, mafia: true}}
