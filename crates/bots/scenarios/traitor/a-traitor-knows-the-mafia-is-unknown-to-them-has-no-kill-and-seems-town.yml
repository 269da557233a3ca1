about: A Traitor knows the mafia, is unknown to them, has no kill and seems town
options: {first_phase: night, covers: false}
seats:
  ann: traitor
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, sees: {kind: team, members: [bob]}}
  - {seat: bob, sees: {kind: team, members: [bob]}}
  - {seat: ann, shows: {hears: []}}
  - {seat: ann, do: kill, target: di, refused: lacks_ability}
  - {seat: cy, do: investigate, target: ann}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {dead: [ann]}}
  - {seat: cy, sees: {kind: investigation, target: ann, mafia: false}}
