about: A pretended mafioso kills nobody from behind any word
rules: mafia
options: {first_phase: night}
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: close, word: plum}
  - {seat: ann, assume: mafia}
  - {seat: ann, word: plum, shows: {role: citizen}}
  - {seat: ann, word: pear, shows: {role: mafia}}
  - {seat: ann, do: kill, target: cy, word: pear}
  - {seat: ann, word: pear, shows: {pending: {kill: cy}}}
  - dawn
  - {expect: {dead: []}}
