about: The Sheriff is replaced before the Deputy, whose office then waits for a Citizen
rules: mafia
seats:
  ann: deputy
  bob: sheriff
  cy: citizen
  di: {role: terrorist, delay: 0, collaterals: 0}
  ed: vigilante
  flo: doctor
  gus: mafia
  hal: doctor
immune: [gus]
steps:
  - {seat: di, do: bomb, target: bob}
  - {expect: {roles: {cy: sheriff}}}
  - {seat: ann, do: resign}
  - {expect: {roles: {cy: sheriff, ed: vigilante}}}
  - {seat: ed, do: shoot, target: gus}
  - {expect: {roles: {ed: deputy}}}
