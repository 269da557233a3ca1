about: A Cultist has no armour and no aim
options: {first_phase: night}
seats:
  ann: cult_leader
  bob: armoured
  cy: hunter
  di: mafia
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
steps:
  - {seat: cy, do: aim, target: ed}
  - {seat: ann, do: convert, target: bob}
  - dawn
  - dusk
  - {seat: di, do: kill, target: bob}
  - dawn
  - {expect: {dead: [bob]}}
  - dusk
  - {seat: ann, do: convert, target: cy}
  - dawn
  - {seat: di, do: vote, target: cy}
  - dusk
  - {expect: {dead: [bob, cy]}}
