about: A Medium talks with the dead by night only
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
  - {seat: ann, do: close, word: plum}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {seat: cy, shows: {hears: [dead]}}
  - {seat: ann, word: plum, shows: {groups: [dead], hears: []}}
  - dusk
  - {seat: ann, word: plum, shows: {hears: [dead]}}
