about: A shot at the immune is spent, and the day goes on with its votes
rules: werewolf
seats:
  ann: vigilante
  bob: mafia
  cy: seer
  di: citizen
  ed: citizen
  flo: citizen
immune: [bob]
steps:
  - dawn
  - {seat: ann, do: vote, target: ed}
  - {seat: ann, do: shoot, target: bob}
  - {expect: {phase: day, dead: [], roles: {ann: citizen}}}
  - {seat: di, sees: {kind: shot, shooter: ann, target: bob, role: null}}
  - {seat: ann, do: shoot, target: cy, refused: lacks_ability}
  - {seat: ann, shows: {pending: {vote: ed}}}
  - dusk
  - {expect: {dead: [ed]}}
