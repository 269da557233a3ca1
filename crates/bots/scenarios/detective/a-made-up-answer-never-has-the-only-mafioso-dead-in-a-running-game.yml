about: A made-up answer never has the only mafioso dead in a running game
rules: mafia
seats:
  ann: detective
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: vote, target: cy}
  - dusk
  - {seat: di, as: detective, do: investigate, target: cy}
  - dawn
  - {seat: di, as: detective, sees: {kind: investigation, target: cy, mafia: false}}
