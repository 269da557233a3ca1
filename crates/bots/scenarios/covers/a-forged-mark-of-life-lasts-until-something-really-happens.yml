about: A forged mark of life lasts until something really happens
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, forge: {kind: alive, seat: cy, alive: false}}
  - {seat: ann, forge: {kind: alive, seat: di, alive: true}}
  - {seat: di, do: resign}
  - {seat: ann, shows: {dead: [cy, di]}}
