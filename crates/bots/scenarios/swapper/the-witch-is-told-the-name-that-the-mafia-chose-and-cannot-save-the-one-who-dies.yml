about: The Witch is told the name that the mafia chose, and cannot save the one who dies
options: {first_phase: night}
seats:
  ann: swapper
  bob: mafia
  cy: witch
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: swap, target: [di, ed]}
  - {seat: bob, do: kill, target: di}
  - window
  - {seat: cy, shows: {about: {save: di}}}
  - {seat: cy, do: save}
  - dawn
  - {expect: {dead: [ed], roles: {cy: witch}}}
