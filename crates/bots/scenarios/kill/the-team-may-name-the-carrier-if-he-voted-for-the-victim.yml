about: The team may name the carrier, if he voted for the victim
options: {first_phase: night}
seats:
  ann: mafia
  bob: mafia
  cy: mafia
  di: tracker
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: [ann, bob, cy], do: kill, target: ed}
  - {seat: [ann, cy], do: carry, target: bob}
  - {seat: flo, as: mafia, do: carry, target: flo}
  - {seat: di, do: track, target: bob}
  - dawn
  - {seat: di, sees: {kind: tracking, day: 1, visited: [ed]}}
  - dusk
  - {seat: [ann, cy], do: kill, target: gus}
  - {seat: [ann, cy], do: carry, target: bob}
  - {seat: di, do: track, target: bob}
  - dawn
  - {expect: {dead: [ed, gus]}}
  - {seat: di, sees: {kind: tracking, day: 2, visited: []}}
