about: A Survivor counts against parity, and wins beside the mafia
options: {first_phase: night}
seats:
  ann: survivor
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {winner: null}}
  - {seat: [ann, bob], do: vote, target: di}
  - dusk
  - {expect: {winner: mafia, winners: [ann, bob]}}
