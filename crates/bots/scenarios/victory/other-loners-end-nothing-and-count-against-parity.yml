about: Other loners end nothing, and count against parity
options: {first_phase: night}
seats:
  ann: mafia
  bob: jester
  cy: piper
  di: heir
  ed: citizen
steps:
  - {seat: ed, do: resign}
  - {expect: {winner: null}}
  - {seat: ann, do: kill, target: bob}
  - dawn
  - {expect: {winner: null}}
  - dusk
  - {seat: ann, do: kill, target: cy}
  - dawn
  - {expect: {winner: mafia, winners: [ann]}}
