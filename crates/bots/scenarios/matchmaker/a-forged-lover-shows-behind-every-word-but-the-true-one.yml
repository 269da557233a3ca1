about: A forged lover shows behind every word but the true one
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
  - {seat: ann, do: match, target: [cy, di]}
  - dawn
  - {seat: cy, forge: {kind: lover, seat: ed}}
  - {seat: cy, word: other, shows: {lover: ed, groups: [lovers], hears: []}}
  - {seat: cy, word: plum, shows: {lover: di}}
  - {seat: cy, forge: {kind: lover, seat: null}}
  - {seat: cy, word: other, shows: {lover: null, groups: []}}
  - {expect: {lovers: [cy, di]}}
