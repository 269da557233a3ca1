about: Vigilantes who shoot themselves stay dead
rules: werewolf
seats:
  ann: vigilante
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
immune: []
steps:
  - dawn
  - {seat: ann, do: shoot, target: ann}
  - {expect: {dead: [ann], phase: night}}
  - {seat: cy, sees: {kind: shot, target: ann, role: vigilante}}
