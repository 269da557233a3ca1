about: An Informant learns a role and carries the kill too
options: {first_phase: night}
seats:
  ann: informant
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: see, target: bob}
  - {seat: ann, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: ann, sees: {kind: vision, target: bob, role: doctor}}
