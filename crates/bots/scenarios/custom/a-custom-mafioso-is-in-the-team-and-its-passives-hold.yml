about: A custom mafioso is in the team, and its passives hold
options: {first_phase: night, reveal: role}
custom:
  - {name: Golem, faction: mafia, passives: [armour, survives_lynch]}
seats:
  ann: golem
  bob: mafia
  cy: avenger
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, sees: {kind: team, members: [ann, bob]}}
  - {seat: cy, do: strike, target: ann}
  - {seat: [ann, bob], do: kill, target: di}
  - dawn
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {expect: {dead: [di]}}
  - {seat: cy, sees: {kind: spared, seat: ann, role: golem}}
