about: A Neighbour learns each dawn whether mafia sit next to them, among the living
options: {first_phase: night}
seats:
  ann: neighbour
  bob: citizen
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - dawn
  - {seat: ann, sees: {kind: neighbours, targets: [bob, hana], mafia: false}}
  - {seat: cy, do: vote, target: bob}
  - dusk
  - dawn
  - {seat: ann, sees: {kind: neighbours, day: 2, targets: [cy, hana], mafia: true}}
