about: A pretended Cub is not avenged
seats:
  ann: cub
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: cub, do: vote, target: ann}
  - {seat: [ann, bob], do: vote, target: cy}
  - dusk
  - {seat: bob, do: kill_again, target: di, refused: no_second_kill}
  - dawn
  - {expect: {dead: [cy]}}
