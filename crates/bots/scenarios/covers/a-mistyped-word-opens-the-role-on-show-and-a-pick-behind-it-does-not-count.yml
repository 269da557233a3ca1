about: A mistyped word opens the role on show, and a pick behind it does not count
rules: mafia
options: {first_phase: night}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: close, word: plum}
  - {seat: ann, word: plum, shows: {role: mafia, team: [ann]}}
  - {seat: ann, word: plun, shows: {role: citizen, team: []}}
  - {seat: ann, do: kill, target: bob, word: plun}
  - {seat: ann, word: plum, shows: {pending: {kill: null}}}
  - dawn
  - {expect: {dead: []}}
