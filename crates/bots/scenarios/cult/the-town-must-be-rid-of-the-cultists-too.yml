about: The town must be rid of the Cultists too
options: {first_phase: night}
seats:
  ann: cult_leader
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: convert, target: bob}
  - dawn
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {expect: {winner: null}}
  - dawn
  - {seat: cy, do: vote, target: bob}
  - dusk
  - {expect: {winner: town}}
