about: A made-up answer agrees with what was published
rules: mafia
options: {reveal: team}
seats:
  ann: detective
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {seat: di, as: detective, do: investigate, target: bob}
  - dawn
  - {seat: di, as: detective, sees: {kind: investigation, target: bob, mafia: true}}
