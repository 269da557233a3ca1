about: A hidden Zombie counts for the kill, and has no vote
rules: mafia
seats:
  ann: citizen
  bob: {role: necromancer, reveal_after: 5}
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: bob, do: revive, target: cy}
  - {wait: 5m}
  - dawn
  - {seat: cy, do: vote, target: ann}
  - {seat: bob, do: kill, target: ann}
  - {seat: di, as: zombie, do: kill, target: ann}
  - dawn
  - {expect: {dead: []}}
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: kill, target: ann}
  - dawn
  - {expect: {dead: [ann]}}
