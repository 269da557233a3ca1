about: A Seer learns the exact role
rules: werewolf
seats:
  ann: seer
  bob: mafia
  cy: vigilante
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: see, target: ann, refused: not_yourself}
  - {seat: ann, do: see, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {seat: ann, sees: {kind: vision, target: cy, role: vigilante}}
