about: A living Survivor wins beside the town, and a dead or pretended one does not win as one
options: {first_phase: night}
seats:
  ann: survivor
  bob: survivor
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: kill, target: bob}
  - dawn
  - {seat: di, as: survivor, do: vote, target: cy}
  - dusk
  - {expect: {winner: town, winners: [ann, di, ed, flo]}}
