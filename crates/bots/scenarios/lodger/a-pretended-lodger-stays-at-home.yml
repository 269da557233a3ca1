about: A pretended Lodger stays at home
options: {first_phase: night}
seats:
  ann: lodger
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: lodger, do: lodge, target: di}
  - {seat: ed, as: lodger, do: lodge, target: bob}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
