about: A pretended shot is heard by nobody
rules: mafia
seats:
  ann: vigilante
  bob: mafia
  cy: citizen
  di: citizen
immune: []
steps:
  - {seat: cy, as: vigilante, do: shoot, target: bob}
  - {expect: {phase: day, dead: []}}
  - {seat: cy, as: vigilante, sees: {kind: shot}, times: 0}
  - {seat: cy, as: vigilante, shows: {uses: {shoot: 0}}}
