about: Lovers die together, and no Doctor heals grief
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: match, target: [di, ed]}
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: protect, target: ed}
  - dawn
  - {expect: {dead: [di, ed]}}
