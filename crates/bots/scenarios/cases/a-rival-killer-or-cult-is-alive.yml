about: "A rival killer or cult is alive: the town has not won, and the mafia have no parity"
options: {first_phase: night}
seats:
  ann: mafia
  bob: mafia
  cy: cult_leader
  di: serial_killer
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: [di, ed, flo], do: resign}
  - {expect: {winner: null, alive: [ann, bob, cy, gus, hana]}}
  - {seat: hana, do: resign}
  - {expect: {winner: null}}
  - {seat: [ann, bob], do: vote, target: cy}
  - dawn
  - dusk
  - {expect: {winner: mafia}}
