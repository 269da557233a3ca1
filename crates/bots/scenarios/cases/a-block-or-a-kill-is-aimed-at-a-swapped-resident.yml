about: "A block or a kill is aimed at a swapped resident: it lands on the other, and a killer swapped with his victim kills himself"
options: {first_phase: night}
seats:
  ann: swapper
  bob: mafia
  cy: blocker
  di: detective
  ed: citizen
  flo: citizen
  gus: citizen
  hana: mafia
  ivy: citizen
steps:
  - {seat: ann, do: swap, target: [di, ed]}
  - {seat: cy, do: block, target: ed}
  - {seat: di, do: investigate, target: bob}
  - dawn
  - {seat: di, sees: {kind: no_result}}
  - dusk
  - {seat: ann, do: swap, target: [ed, flo]}
  - {seat: [bob, hana], do: kill, target: ed}
  - dawn
  - {expect: {dead: [flo]}}
  - dusk
  - {seat: ann, do: swap, target: [bob, ed]}
  - {seat: [bob, hana], do: kill, target: ed}
  - {lots: bob}
  - dawn
  - {expect: {dead: [bob, flo]}}
