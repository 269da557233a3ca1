about: A Ward whose idol is the last mafioso keeps the game going
options: {first_phase: night}
seats:
  ann: ward
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: admire, target: bob}
  - dawn
  - {seat: cy, do: vote, target: bob}
  - dusk
  - {expect: {winner: null, roles: {ann: mafia}}}
  - {seat: ann, do: kill, target: cy}
  - dawn
  - {expect: {dead: [bob, cy]}}
