about: With covers off Masons have their chat openly
options: {first_phase: night, covers: false}
seats:
  ann: mason
  bob: mason
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, shows: {hears: [masons]}}
  - {seat: cy, shows: {hears: [team]}}
  - {seat: di, shows: {hears: []}}
  - {seat: di, sees: {kind: team}, times: 0}
