about: A forgery is put in the form of a true result, or refused
rules: mafia
seats:
  ann: teller
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - dusk
  - {seat: cy, as: teller, forge: {kind: tally, votes: {di: 2, ann: 0, bob: 1}}}
  - {seat: cy, as: teller, sees: {kind: tally, votes: {bob: 1, di: 2}}}
  - {seat: cy, forge: {kind: investigation, mafia: true}, refused: misshapen}
  - {seat: cy, forge: {kind: lynch, day: 9, victim: ann}, refused: not_yet}
  - {seat: cy, forge: {kind: vision, target: ann, role: witch}, refused: no_such_role}
