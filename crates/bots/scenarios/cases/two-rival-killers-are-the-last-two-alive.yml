about: "Two rival killers are the last two alive: a draw"
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: arsonist
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: stab, target: cy}
  - dawn
  - {expect: {winner: null}}
  - {seat: [ann, bob], do: vote, target: di}
  - dusk
  - {expect: {winner: draw, winners: [], alive: [ann, bob]}}
