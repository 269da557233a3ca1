about: A Bodyguard dies in the target's place
options: {first_phase: night}
seats:
  ann: bodyguard
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: guard, target: ann, refused: not_yourself}
  - {seat: ann, do: guard, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [ann]}}
