about: Lovers know each other behind their words, and have a chat
options: {first_phase: night}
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
  - {seat: cy, do: close, word: plum}
  - {seat: di, do: close, word: pear}
  - {seat: ed, do: close, word: fig}
  - {seat: ann, do: match, target: [cy, di]}
  - dawn
  - {expect: {lovers: [cy, di]}}
  - {seat: ann, sees: {kind: errand, targets: [cy, di]}}
  - {seat: cy, word: plum, shows: {lover: di, groups: [lovers], hears: [lovers]}}
  - {seat: di, word: pear, shows: {lover: cy}}
  - {seat: ed, word: fig, shows: {lover: null, hears: []}}
  - {seat: cy, word: slip, shows: {hears: []}}
  - {seat: cy, sees: {kind: love}, times: 0}
