about: With covers off lovers are told at dawn
options: {first_phase: night, covers: false}
seats:
  ann: matchmaker
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: match, target: [bob, cy]}
  - dawn
  - {seat: cy, sees: {kind: love, seat: bob}}
  - {seat: bob, sees: {kind: love, seat: cy}}
  - {seat: di, sees: {kind: love}, times: 0}
  - {seat: bob, shows: {hears: [team, lovers]}}
