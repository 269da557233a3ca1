about: Recruiting a loner fails, and costs the use and the kill
options: {first_phase: night}
seats:
  ann: recruiter
  bob: survivor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: recruit, target: bob}
  - {seat: ann, do: kill, target: cy}
  - dawn
  - {expect: {dead: [], roles: {bob: survivor}}}
  - {seat: ann, shows: {uses: {recruit: 0}}}
