about: After a Cub's death the mafia make two separate kills, for one night
seats:
  ann: cub
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
steps:
  - {seat: bob, do: kill_again, target: di, refused: no_second_kill}
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {seat: bob, do: kill, target: di}
  - {seat: bob, do: kill_again, target: ed}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: [ann, ed]}}
  - dusk
  - {seat: bob, do: kill_again, target: flo, refused: no_second_kill}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {expect: {dead: [ann, di, ed]}}
