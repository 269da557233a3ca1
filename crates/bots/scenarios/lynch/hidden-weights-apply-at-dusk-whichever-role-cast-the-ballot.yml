about: Hidden weights apply at dusk, whichever role cast the ballot
rules: mafia
seats:
  ann: elder
  bob: forger
  cy: fugitive
  di: teller
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: ann, as: forger, do: vote, target: [ed, flo]}
  - {seat: bob, as: elder, do: vote, target: [gus, flo]}
  - {seat: cy, as: elder, do: vote, target: [ed, gus]}
  - {seat: cy, shows: {pending: {vote: ed}}}
  - {seat: ed, as: fugitive, do: vote, target: ann}
  - dusk
  - {seat: di, sees: {kind: tally, votes: {ann: 1, ed: 1, flo: 2, gus: 1}}}
  - {expect: {dead: [flo]}}
