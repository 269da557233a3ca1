about: "A limited ability is blocked: the use is spent, and passives cannot be blocked"
options: {first_phase: night}
seats:
  ann: avenger
  bob: saboteur
  cy: armoured
  di: miller
  ed: detective
  flo: blocker
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: strike, target: gus}
  - {seat: flo, do: block, target: ann}
  - {seat: bob, do: block, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
  - {seat: ann, shows: {uses: {strike: 0}}}
  - dusk
  - {seat: ann, do: strike, target: gus}
  - {seat: bob, do: block, target: di}
  - {seat: ed, do: investigate, target: di}
  - dawn
  - {expect: {dead: []}}
  - {seat: ed, sees: {kind: investigation, target: di, mafia: true}}
