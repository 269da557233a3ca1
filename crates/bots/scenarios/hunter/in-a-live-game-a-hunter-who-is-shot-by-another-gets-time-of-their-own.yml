about: In a live game a Hunter who is shot by another gets time of their own
options: {first_phase: night}
live: true
seats:
  ann: hunter
  bob: hunter
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: kill, target: ann}
  - dawn
  - {seat: ann, do: aim, target: bob}
  - fire
  - {seat: bob, do: aim, target: cy}
  - {expect: {winner: town, dead: [ann, bob, cy]}}
