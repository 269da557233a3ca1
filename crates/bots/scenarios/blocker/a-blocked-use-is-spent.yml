about: A blocked use is spent
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: avenger
  cy: mafia
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: block, target: bob}
  - {seat: bob, do: strike, target: cy}
  - dawn
  - {seat: bob, shows: {uses: {strike: 0}}}
  - {seat: bob, do: strike, target: cy}
  - dawn
  - {expect: {dead: []}}
