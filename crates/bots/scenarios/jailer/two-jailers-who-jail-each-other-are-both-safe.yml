about: Two Jailers who jail each other are both safe
options: {first_phase: night}
seats:
  ann: jailer
  bob: jailer
  cy: mafia
  di: serial_killer
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: jail, target: bob}
  - {seat: bob, do: jail, target: ann}
  - {seat: cy, do: kill, target: ann}
  - {seat: di, do: stab, target: bob}
  - dawn
  - {expect: {dead: []}}
