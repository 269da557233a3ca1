about: A lynched lover's partner dies at the same dusk
options: {first_phase: night, reveal: team}
seats:
  ann: matchmaker
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: match, target: [cy, di]}
  - dawn
  - {seat: bob, do: vote, target: cy}
  - dusk
  - {expect: {dead: [cy, di]}}
  - {seat: ed, sees: {kind: lynch, victim: cy}}
  - {seat: ed, sees: {kind: aftermath, victim: di, team: town}}
