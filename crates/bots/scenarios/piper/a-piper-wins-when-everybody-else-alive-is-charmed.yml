about: A Piper wins when everybody else alive is charmed
options: {first_phase: night}
seats:
  ann: piper
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: charm, target: [bob, cy]}
  - dawn
  - {expect: {winner: null}}
  - dusk
  - {seat: ann, do: charm, target: [di, ed]}
  - dawn
  - {expect: {winner: piper, winners: [ann]}}
