about: Hidden mafia see each other's picks and kill from behind their words
rules: mafia
options: {first_phase: night}
seats:
  ann: mafia
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: ann, do: close, word: plum}
  - {seat: bob, do: close, word: pear}
  - {seat: ann, assume: doctor}
  - {seat: bob, do: kill, target: di, word: pear}
  - {seat: ann, word: plum, shows: {role: mafia, team: [ann, bob], picks: {bob: di}}}
  - {seat: ann, do: kill, target: di, word: plum}
  - {seat: ann, word: plum, shows: {pending: {kill: di}}}
  - {seat: ann, as: mafia, shows: {pending: {kill: null}}}
  - dawn
  - {expect: {dead: [di]}}
