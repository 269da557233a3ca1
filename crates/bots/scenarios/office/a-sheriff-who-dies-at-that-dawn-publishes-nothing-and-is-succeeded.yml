about: A Sheriff who dies at that dawn publishes nothing, and is succeeded
rules: mafia
options: {first_phase: night}
seats:
  ann: sheriff
  bob: mafia
  cy: doctor
  di: citizen
  ed: detective
steps:
  - {seat: ann, do: reveal}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {seat: cy, sees: {kind: identities}, times: 0}
  - {expect: {roles: {di: sheriff}}}
  - {seat: di, shows: {envelope: sealed, uses: {reveal: 1}}}
  - {seat: di, do: open}
  - {seat: di, shows: {envelope: sheriff}}
  - {seat: di, do: reveal}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {seat: ed, sees: {kind: identities, roles: {cy: doctor}}}
