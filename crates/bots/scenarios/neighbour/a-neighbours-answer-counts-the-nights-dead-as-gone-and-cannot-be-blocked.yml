about: A Neighbour's answer counts the night's dead as gone, and cannot be blocked
options: {first_phase: night}
seats:
  ann: neighbour
  bob: citizen
  cy: saboteur
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: kill, target: bob}
  - {seat: cy, do: block, target: ann}
  - dawn
  - {seat: ann, sees: {kind: neighbours, targets: [cy, hana], mafia: true}}
