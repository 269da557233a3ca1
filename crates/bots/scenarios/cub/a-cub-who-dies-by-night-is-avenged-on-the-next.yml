about: A Cub who dies by night is avenged on the next
options: {first_phase: night}
seats:
  ann: cub
  bob: mafia
  cy: avenger
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
steps:
  - {seat: cy, do: strike, target: ann}
  - dawn
  - dusk
  - {seat: bob, do: kill, target: di}
  - {seat: bob, do: kill_again, target: ed}
  - dawn
  - {expect: {dead: [ann, di, ed]}}
