about: A forged death shows on the forger's screen alone, and lasts
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - dawn
  - {seat: ann, delete: {kind: night}}
  - {seat: ann, forge: {kind: night, victims: [cy]}}
  - {seat: ann, as: mafia, shows: {dead: [cy]}}
  - {seat: di, shows: {dead: []}}
  - {seat: di, sees: {kind: night, victims: []}}
  - {seat: di, do: vote, target: ed}
  - dusk
  - {seat: ann, shows: {dead: [cy, ed]}}
  - {expect: {dead: [ed]}}
