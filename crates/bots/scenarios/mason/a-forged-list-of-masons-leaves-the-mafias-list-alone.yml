about: A forged list of Masons leaves the mafia's list alone
options: {first_phase: night}
seats:
  ann: mason
  bob: mason
  cy: mafia
  di: mafia
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: mason, forge: {kind: team, members: [cy, ed]}}
  - {seat: cy, as: mason, sees: {kind: team, members: [cy, ed]}}
  - {seat: cy, sees: {kind: team, members: [cy, di]}}
