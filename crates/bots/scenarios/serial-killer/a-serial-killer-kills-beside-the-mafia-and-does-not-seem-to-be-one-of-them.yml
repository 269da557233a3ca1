about: A Serial Killer kills beside the mafia, and does not seem to be one of them
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: mafia
  cy: detective
  di: journalist
  ed: citizen
  flo: citizen
  gus: citizen
steps:
  - {seat: ann, do: stab, target: ed}
  - {seat: bob, do: kill, target: flo}
  - {seat: cy, do: investigate, target: ann}
  - {seat: di, do: observe, target: ann}
  - dawn
  - {seat: gus, sees: {kind: night, victims: [ed, flo]}}
  - {seat: cy, sees: {kind: investigation, target: ann, mafia: false}}
  - {seat: di, sees: {kind: observation, target: ann, mafia: false}}
