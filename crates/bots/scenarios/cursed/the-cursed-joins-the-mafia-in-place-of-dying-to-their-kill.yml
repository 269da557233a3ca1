about: The Cursed joins the mafia in place of dying to their kill
options: {first_phase: night}
seats:
  ann: cursed
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: close, word: plum}
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: investigate, target: ann}
  - dawn
  - {expect: {dead: [], roles: {ann: mafia}}}
  - {seat: cy, sees: {kind: investigation, target: ann, mafia: true}}
  - {seat: bob, sees: {kind: team, members: [ann, bob]}}
  - {seat: ann, word: plum, shows: {role: mafia, hears: [team]}}
  - dusk
  - {seat: [ann, bob], do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
