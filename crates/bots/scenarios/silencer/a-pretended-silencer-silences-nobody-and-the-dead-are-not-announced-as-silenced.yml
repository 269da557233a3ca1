about: A pretended Silencer silences nobody, and the dead are not announced as silenced
options: {first_phase: night}
seats:
  ann: silencer
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: silencer, do: silence, target: bob}
  - {seat: ann, do: silence, target: di}
  - {seat: ann, do: kill, target: di}
  - dawn
  - {seat: bob, shows: {speaks: true}}
  - {seat: bob, sees: {kind: silence}, times: 0}
