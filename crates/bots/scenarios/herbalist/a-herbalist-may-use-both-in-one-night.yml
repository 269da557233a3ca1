about: A Herbalist may use both in one night
options: {first_phase: night}
seats:
  ann: herbalist
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: poison, target: bob}
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: ann, do: save}
  - dawn
  - {expect: {dead: [bob], winner: town}}
