about: A Journalist observes only the mafia's kill
options: {first_phase: night}
seats:
  ann: journalist
  bob: serial_killer
  cy: journalist
  di: poisoner
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: bob, do: stab, target: ed}
  - {seat: ann, do: observe, target: bob}
  - {seat: di, do: dose, target: flo}
  - {seat: cy, do: observe, target: di}
  - dawn
  - {seat: ann, sees: {kind: observation, target: bob, mafia: false}}
  - {seat: cy, sees: {kind: observation, target: di, mafia: false}}
