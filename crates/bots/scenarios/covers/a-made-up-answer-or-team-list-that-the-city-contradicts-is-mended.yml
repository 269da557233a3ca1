about: A made-up answer or team list that the city contradicts is mended
rules: mafia
options: {reveal: team, first_phase: night}
seats:
  ann: mafia
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivo: citizen
steps:
  - {seat: di, as: detective, do: investigate, target: ed}
  - dawn
  - {seat: di, as: detective, do: investigate, target: ann}
  - dawn
  - {seat: bob, do: vote, target: ed}
  - dusk
  - {seat: di, as: detective, sees: {kind: investigation, day: 1, target: ed, mafia: false}}
  - {seat: di, as: mafia, sees: {kind: team, members: [di, ed]}, times: 0}
  - dawn
  - {seat: bob, do: vote, target: ann}
  - dusk
  - {seat: di, as: detective, sees: {kind: investigation, day: 2, target: ann, mafia: true}}
  - {seat: di, as: mafia, sees: {kind: team, members: [ann, di]}}
