about: Lovers of different factions win if only they are left, before the mafia's parity
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: match, target: [bob, cy]}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {expect: {winner: null}}
  - {seat: [bob, cy], do: vote, target: di}
  - dusk
  - {expect: {winner: lovers, winners: [bob, cy]}}
