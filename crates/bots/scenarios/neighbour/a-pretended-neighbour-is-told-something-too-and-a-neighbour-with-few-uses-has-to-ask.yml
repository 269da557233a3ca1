about: A pretended Neighbour is told something too, and a Neighbour with few uses has to ask
options: {first_phase: night}
seats:
  ann: {role: neighbour, uses: 1}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: di, as: neighbour, do: listen}
  - dawn
  - {seat: di, as: neighbour, sees: {kind: neighbours, targets: [cy, ed]}, times: 1}
  - {seat: ann, sees: {kind: neighbours}, times: 0}
  - dusk
  - {seat: ann, do: listen}
  - dawn
  - {seat: ann, sees: {kind: neighbours, mafia: true}, times: 1}
