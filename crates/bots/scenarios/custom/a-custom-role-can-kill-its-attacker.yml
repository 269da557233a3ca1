about: A custom role can kill its attacker
options: {first_phase: night}
custom:
  - {name: Bomber, passives: [kills_attackers]}
seats:
  ann: bomber
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: [bob, cy], do: kill, target: ann}
  - {lots: cy}
  - dawn
  - {expect: {dead: [ann, cy]}}
