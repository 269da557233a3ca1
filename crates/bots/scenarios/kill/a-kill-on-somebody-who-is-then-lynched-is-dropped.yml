about: A kill on somebody who is then lynched is dropped
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, do: vote, target: ann}
  - dusk
  - {seat: bob, shows: {pending: {kill: null}}}
  - dawn
  - {seat: cy, sees: {kind: night, victims: []}}
