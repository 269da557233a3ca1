about: Unstoppable
options: {first_phase: night}
seats:
  ann: {role: detective, unstoppable: true}
  bob: saboteur
  cy: {role: avenger, unstoppable: true}
  di: doctor
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: investigate, target: bob}
  - {seat: bob, do: block, target: ann}
  - {seat: cy, do: strike, target: ed}
  - {seat: di, do: protect, target: ed}
  - dawn
  - {expect: {dead: [ed]}}
  - {seat: ann, sees: {kind: investigation, mafia: true}}
