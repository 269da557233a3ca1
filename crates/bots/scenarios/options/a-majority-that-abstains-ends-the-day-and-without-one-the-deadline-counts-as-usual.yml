about: A majority that abstains ends the day, and without one the deadline counts as usual
options: {day_ends: majority}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: [ann, bob, cy], do: abstain}
  - {expect: {phase: night, dead: []}}
  - dawn
  - {seat: ann, do: vote, target: ed}
  - dusk
  - {expect: {dead: [ed]}}
