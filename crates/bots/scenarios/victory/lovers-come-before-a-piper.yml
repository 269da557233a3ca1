about: Lovers come before a Piper
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: piper
  cy: mafia
  di: citizen
steps:
  - {seat: ann, do: match, target: [bob, cy]}
  - {seat: bob, do: charm, target: [ann, cy]}
  - dawn
  - {seat: ann, do: resign}
  - {expect: {winner: null}}
  - {seat: di, do: resign}
  - {expect: {winner: lovers, winners: [bob, cy]}}
