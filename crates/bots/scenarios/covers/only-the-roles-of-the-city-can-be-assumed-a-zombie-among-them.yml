about: Only the roles of the city can be assumed, a Zombie among them
rules: mafia
seats:
  ann: citizen
  bob: necromancer
  cy: citizen
  di: citizen
steps:
  - {seat: ann, assume: zombie}
  - {seat: ann, assume: doctor, refused: no_such_role}
  - {seat: ann, as: doctor, do: protect, target: cy, refused: no_such_role}
  - {seat: ann, seal: mafia, refused: no_such_role}
