about: A pretended Detective is never their own suspect, and sees uses go down
rules: mafia
options: {first_phase: night}
seats:
  ann: {role: detective, uses: 2}
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: bob, as: detective, do: investigate, target: bob}
  - dawn
  - {seat: bob, as: detective, sees: {kind: investigation, target: bob, mafia: false}}
  - {seat: bob, as: detective, shows: {uses: {investigate: 1}}}
  - {seat: bob, sees: {kind: investigation}, times: 0}
