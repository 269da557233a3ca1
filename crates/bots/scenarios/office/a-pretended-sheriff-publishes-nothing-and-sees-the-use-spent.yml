about: A pretended Sheriff publishes nothing, and sees the use spent
rules: mafia
seats:
  ann: sheriff
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: cy, as: sheriff, do: reveal}
  - dawn
  - {seat: cy, as: sheriff, sees: {kind: identities}, times: 0}
  - {seat: cy, as: sheriff, shows: {uses: {reveal: 0}}}
