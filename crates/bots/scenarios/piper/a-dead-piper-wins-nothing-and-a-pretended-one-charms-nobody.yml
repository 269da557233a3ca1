about: A dead Piper wins nothing, and a pretended one charms nobody
options: {first_phase: night}
seats:
  ann: piper
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: charm, target: [bob, cy]}
  - {seat: di, as: piper, do: charm, target: [cy, ed]}
  - dawn
  - {seat: di, do: resign}
  - {expect: {winner: null}}
  - dusk
  - {seat: ann, do: charm, target: [cy, ed]}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {winner: null, dead: [ann, di]}}
