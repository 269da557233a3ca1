about: A Herbalist saves once and poisons once, and keeps the role
options: {first_phase: night}
seats:
  ann: herbalist
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: ann, do: save}
  - dawn
  - {expect: {dead: [], roles: {ann: herbalist}}}
  - {seat: di, sees: {kind: rescue, seat: cy}}
  - dusk
  - {seat: ann, do: poison, target: di}
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: ann, do: save}
  - dawn
  - {expect: {dead: [cy, di], roles: {ann: herbalist}}}
  - dusk
  - {seat: ann, do: poison, target: ed}
  - dawn
  - {expect: {dead: [cy, di]}}
  - {seat: ann, shows: {uses: {save: 0, poison: 0}}}
