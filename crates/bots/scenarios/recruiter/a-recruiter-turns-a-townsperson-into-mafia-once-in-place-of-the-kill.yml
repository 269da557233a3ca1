about: A Recruiter turns a townsperson into mafia once, in place of the kill
options: {first_phase: night}
seats:
  ann: recruiter
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: ann, do: recruit, target: bob}
  - {seat: ann, do: kill, target: cy}
  - dawn
  - {expect: {dead: [], roles: {bob: mafia}}}
  - {seat: bob, sees: {kind: team, members: [ann, bob]}}
  - dusk
  - {seat: ann, do: recruit, target: di}
  - {seat: [ann, bob], do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy], roles: {di: citizen}}}
