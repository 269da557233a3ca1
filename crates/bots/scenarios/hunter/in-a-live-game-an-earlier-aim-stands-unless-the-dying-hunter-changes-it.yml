about: In a live game an earlier aim stands unless the dying Hunter changes it
live: true
seats:
  ann: hunter
  bob: hunter
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: ann, do: aim, target: di}
  - {seat: bob, do: aim, target: ed}
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {expect: {phase: night, dead: [ann, di]}}
  - {seat: cy, do: kill, target: bob}
  - dawn
  - {seat: bob, do: aim, target: flo}
  - {expect: {phase: day, dead: [ann, bob, di, flo]}}
