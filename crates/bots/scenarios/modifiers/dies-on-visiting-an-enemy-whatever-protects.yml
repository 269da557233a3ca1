about: Dies on visiting an enemy, whatever protects
options: {first_phase: night}
seats:
  ann: {role: detective, weak: true}
  bob: mafia
  cy: jester
  di: doctor
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: investigate, target: cy}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: investigate, target: bob}
  - {seat: di, do: protect, target: ann}
  - dawn
  - {expect: {dead: [ann]}}
