about: A block stops neither a succession nor an Elder's votes
rules: mafia
options: {first_phase: night}
seats:
  ann: blocker
  bob: sheriff
  cy: citizen
  di: mafia
  ed: elder
  flo: doctor
steps:
  - {seat: ann, do: block, target: bob}
  - {seat: di, do: kill, target: bob}
  - dawn
  - {expect: {dead: [bob], roles: {cy: sheriff}}}
  - {seat: ann, do: block, target: ed}
  - dawn
  - {seat: ed, do: vote, target: [cy, flo]}
  - {seat: ann, do: vote, target: flo}
  - {seat: di, do: vote, target: ann}
  - dusk
  - {expect: {dead: [bob, flo]}}
