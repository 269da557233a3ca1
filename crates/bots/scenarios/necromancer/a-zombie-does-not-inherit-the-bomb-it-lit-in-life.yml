about: A Zombie does not inherit the bomb it lit in life
rules: mafia
seats:
  ann: terrorist
  bob: {role: necromancer, delay: 0}
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: ann, do: bomb, target: cy}
  - {seat: di, do: vote, target: ann}
  - dusk
  - {seat: bob, do: revive, target: ann}
  - dawn
  - {wait: 10m}
  - {expect: {dead: [], roles: {ann: zombie}}}
