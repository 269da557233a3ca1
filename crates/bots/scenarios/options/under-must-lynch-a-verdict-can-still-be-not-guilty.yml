about: Under must_lynch a verdict can still be not guilty
options: {must_lynch: true, day_ends: trial}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: vote, target: bob}
  - next
  - next
  - {seat: ann, do: vote, target: bob}
  - {seat: [cy, di], do: abstain}
  - next
  - {expect: {phase: night, dead: []}}
