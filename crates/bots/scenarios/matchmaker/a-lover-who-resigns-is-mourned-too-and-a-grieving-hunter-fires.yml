about: A lover who resigns is mourned too, and a grieving Hunter fires
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: mafia
  cy: hunter
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: match, target: [cy, di]}
  - dawn
  - {seat: cy, do: aim, target: ed}
  - {seat: di, do: resign}
  - {expect: {dead: [cy, di, ed]}}
  - {seat: flo, sees: {kind: further_death, victim: cy}}
