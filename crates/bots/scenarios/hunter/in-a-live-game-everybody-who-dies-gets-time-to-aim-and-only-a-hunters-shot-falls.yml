about: In a live game everybody who dies gets time to aim, and only a Hunter's shot falls
options: {first_phase: night}
live: true
seats:
  ann: hunter
  bob: mafia
  cy: serial_killer
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: stab, target: ann}
  - dawn
  - hold
  - {expect: {phase: aim, dead: [ann, di]}}
  - {seat: ed, do: vote, target: bob, refused: last_aim}
  - {seat: ed, as: hunter, do: aim, target: bob, refused: last_aim}
  - {seat: di, do: aim, target: bob}
  - {seat: ann, do: aim, target: ed}
  - {seat: di, shows: {pending: {aim: bob}}}
  - fire
  - {expect: {phase: day, dead: [ann, di, ed]}}
