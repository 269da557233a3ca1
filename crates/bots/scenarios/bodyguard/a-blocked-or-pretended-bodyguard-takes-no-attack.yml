about: A blocked or pretended Bodyguard takes no attack
options: {first_phase: night}
seats:
  ann: bodyguard
  bob: saboteur
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: guard, target: cy}
  - {seat: bob, do: block, target: ann}
  - {seat: di, as: bodyguard, do: guard, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
