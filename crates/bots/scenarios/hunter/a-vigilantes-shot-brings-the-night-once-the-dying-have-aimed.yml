about: A Vigilante's shot brings the night once the dying have aimed
live: true
seats:
  ann: hunter
  bob: mafia
  cy: vigilante
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
immune: []
steps:
  - {seat: cy, do: shoot, target: ann}
  - {seat: ann, do: aim, target: di}
  - {expect: {phase: night, dead: [ann, di]}}
