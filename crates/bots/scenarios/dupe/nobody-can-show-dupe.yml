about: Nobody can show Dupe
options: {first_phase: night}
seats:
  ann: dupe
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, assume: dupe, refused: no_such_role}
  - {seat: cy, as: dupe, do: investigate, target: bob, refused: no_such_role}
  - {seat: cy, seal: dupe, refused: no_such_role}
