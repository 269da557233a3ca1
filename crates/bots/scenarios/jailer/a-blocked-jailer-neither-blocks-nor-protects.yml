about: A blocked Jailer neither blocks nor protects
options: {first_phase: night}
seats:
  ann: jailer
  bob: saboteur
  cy: detective
  di: doctor
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: jail, target: cy}
  - {seat: bob, do: block, target: ann}
  - {seat: cy, do: investigate, target: bob}
  - dawn
  - {seat: cy, sees: {kind: investigation, target: bob, mafia: true}}
  - dusk
  - {seat: ann, do: jail, target: cy}
  - {seat: bob, do: block, target: ann}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
