about: A hidden Zombie keeps the game going, and leaves unannounced
rules: mafia
seats:
  ann: citizen
  bob: {role: necromancer, reveal_after: 5}
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: bob, do: revive, target: cy}
  - {wait: 5m}
  - dawn
  - {seat: bob, do: resign}
  - {expect: {winner: null}}
  - {seat: cy, do: resign}
  - {expect: {winner: town}}
  - {seat: ann, sees: {kind: departure, seat: cy}, times: 1}
