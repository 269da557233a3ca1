about: A true Detective who skips a night gains no result and loses no use
rules: mafia
options: {first_phase: night}
seats:
  ann: {role: detective, uses: 3}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: investigate, target: bob}
  - dawn
  - dawn
  - dawn
  - {seat: ann, sees: {kind: investigation, day: 1, target: bob, mafia: true}}
  - {seat: ann, sees: {kind: investigation}, times: 1}
  - {seat: ann, shows: {uses: {investigate: 2}}}
