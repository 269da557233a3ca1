about: A shot kills, shows the role, drops the votes and brings the night
rules: werewolf
seats:
  ann: vigilante
  bob: mafia
  cy: seer
  di: citizen
  ed: citizen
  flo: citizen
immune: [di]
steps:
  - {seat: ann, do: shoot, target: cy, refused: only_by_day}
  - dawn
  - {seat: di, do: vote, target: ed}
  - {seat: ann, do: shoot, target: cy}
  - {expect: {phase: night, dead: [cy], roles: {ann: citizen}}}
  - {seat: di, sees: {kind: shot, shooter: ann, target: cy, role: seer}}
  - {seat: di, sees: {kind: lynch}, times: 0}
  - dusk
  - {expect: {dead: [cy]}}
