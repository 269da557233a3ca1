about: While lovers of different factions live, no faction wins
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: ann, do: match, target: [bob, di]}
  - {seat: [bob, cy], do: kill, target: ann}
  - dawn
  - {seat: [ed, flo], do: resign}
  - {expect: {winner: null, alive: [bob, cy, di]}}
  - {seat: [bob, cy], do: vote, target: di}
  - dusk
  - {expect: {winner: mafia, alive: [cy]}}
