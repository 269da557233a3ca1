about: Conversion fails on anybody who is not of the town
options: {first_phase: night}
seats:
  ann: cult_leader
  bob: mafia
  cy: jester
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: convert, target: bob}
  - dawn
  - dusk
  - dawn
  - dusk
  - {seat: ann, do: convert, target: cy}
  - dawn
  - {expect: {roles: {bob: mafia, cy: jester}}}
