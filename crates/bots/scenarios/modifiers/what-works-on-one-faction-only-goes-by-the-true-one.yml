about: What works on one faction only goes by the true one
options: {first_phase: night}
seats:
  ann: {role: avenger, uses: 2, only_on: mafia}
  bob: boss
  cy: miller
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: strike, target: cy}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: strike, target: bob}
  - dawn
  - {expect: {dead: [bob]}}
