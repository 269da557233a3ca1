about: A blocked or pretended Matchmaker makes no lovers
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: saboteur
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: match, target: [cy, di]}
  - {seat: bob, do: block, target: ann}
  - {seat: ed, as: matchmaker, do: match, target: [cy, flo]}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {lovers: [], dead: [cy]}}
