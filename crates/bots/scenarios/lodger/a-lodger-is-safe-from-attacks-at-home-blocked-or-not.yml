about: A Lodger is safe from attacks at home, blocked or not
options: {first_phase: night}
seats:
  ann: lodger
  bob: saboteur
  cy: serial_killer
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: lodge, target: di}
  - {seat: bob, do: block, target: ann}
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: stab, target: ann}
  - dawn
  - {expect: {dead: []}}
