about: With covers off the rescued goes on hearing the news
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: ann, do: save}
  - dawn
  - {seat: cy, sees: {kind: rescuer, witch: ann}}
  - {seat: bob, do: vote, target: di}
  - dusk
  - {seat: cy, sees: {kind: lynch, victim: di}}
  - {seat: cy, shows: {dead: [di]}}
