about: A pretended Recruiter recruits nobody and stops no kill
options: {first_phase: night}
seats:
  ann: recruiter
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, as: recruiter, do: recruit, target: cy}
  - {seat: ann, do: kill, target: di}
  - dawn
  - {expect: {dead: [di], roles: {cy: citizen}}}
