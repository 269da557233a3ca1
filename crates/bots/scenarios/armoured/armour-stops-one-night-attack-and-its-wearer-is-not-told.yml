about: Armour stops one night attack, and its wearer is not told
options: {first_phase: night}
seats:
  ann: armoured
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: []}}
  - {seat: ann, sees: {kind: night, victims: []}}
  - {seat: ann, sees: {kind: protection}, times: 0}
  - dusk
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: [ann]}}
