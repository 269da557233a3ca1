about: The dead can be investigated, even when they die in between
rules: mafia
options: {first_phase: night}
seats:
  ann: detective
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: ann, do: investigate, target: bob}
  - {seat: bob, do: resign}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: bob, mafia: true}}
  - {seat: ann, do: investigate, target: bob}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: bob, mafia: true}, times: 2}
