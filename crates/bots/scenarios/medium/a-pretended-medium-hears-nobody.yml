about: A pretended Medium hears nobody
options: {first_phase: night}
seats:
  ann: medium
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {seat: di, assume: medium}
  - {seat: di, as: medium, do: abstain}
  - dusk
  - {seat: di, word: any, shows: {groups: [dead], hears: []}}
