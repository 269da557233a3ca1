about: The town does not win while one of it loves a Survivor
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: mafia
  cy: survivor
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: match, target: [cy, di]}
  - dawn
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {expect: {winner: null}}
  - {seat: [ann, ed], do: resign}
  - {expect: {winner: lovers, winners: [cy, di]}}
