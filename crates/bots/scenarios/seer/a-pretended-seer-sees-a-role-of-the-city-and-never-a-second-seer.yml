about: A pretended Seer sees a role of the city, and never a second Seer
rules: mafia
options: {first_phase: night}
seats:
  ann: seer
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: cy, as: seer, do: see, target: ann}
  - dawn
  - {seat: cy, as: seer, sees: {kind: vision, target: ann}, times: 1}
  - {seat: cy, as: seer, sees: {kind: vision, role: seer}, times: 0}
