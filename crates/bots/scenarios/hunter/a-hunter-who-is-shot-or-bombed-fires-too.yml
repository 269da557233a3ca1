about: A Hunter who is shot or bombed fires too
seats:
  ann: hunter
  bob: vigilante
  cy: terrorist
  di: hunter
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: mafia
  kim: citizen
  lee: citizen
immune: []
steps:
  - {seat: ann, do: aim, target: ed}
  - {seat: bob, do: shoot, target: ann}
  - {expect: {dead: [ann, ed]}}
  - {seat: flo, sees: {kind: further_death, victim: ed}}
  - {seat: di, do: aim, target: flo}
  - {seat: cy, do: bomb, target: di}
  - {lots: gus}
  - {wait: 5m}
  - {expect: {dead: [ann, cy, di, ed, flo, gus]}}
