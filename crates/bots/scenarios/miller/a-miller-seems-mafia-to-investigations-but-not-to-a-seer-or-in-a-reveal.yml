about: A Miller seems mafia to investigations, but not to a Seer or in a reveal
options: {first_phase: night, reveal: team}
seats:
  ann: miller
  bob: mafia
  cy: detective
  di: seer
  ed: comparer
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: investigate, target: ann}
  - {seat: di, do: see, target: ann}
  - {seat: ed, do: compare, target: [ann, bob]}
  - dawn
  - {seat: cy, sees: {kind: investigation, target: ann, mafia: true}}
  - {seat: di, sees: {kind: vision, target: ann, role: miller}}
  - {seat: ed, sees: {kind: comparison, same: true}}
  - {seat: flo, as: miller, do: vote, target: ann}
  - dusk
  - {seat: flo, sees: {kind: lynch, victim: ann, team: town}}
  - {seat: bob, do: resign}
  - {expect: {winner: town}}
