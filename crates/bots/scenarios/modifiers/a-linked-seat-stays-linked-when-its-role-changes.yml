about: A linked seat stays linked when its role changes
seats:
  ann: {role: vigilante, linked: true}
  bob: {role: doctor, linked: true}
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
immune: []
steps:
  - {seat: ann, do: shoot, target: di}
  - {expect: {roles: {ann: citizen}}}
  - {seat: cy, do: kill, target: bob}
  - dawn
  - {expect: {dead: [ann, bob, di]}}
