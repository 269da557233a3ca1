about: An Apprentice becomes the Detective who dies, with the same parameters
options: {first_phase: night}
seats:
  ann: apprentice
  bob: mafia
  cy: {role: detective, uses: 2}
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {roles: {ann: detective}}}
  - dusk
  - {seat: ann, do: investigate, target: bob}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: bob, mafia: true}}
  - {seat: ann, shows: {uses: {investigate: 1}}}
