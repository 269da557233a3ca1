about: An Executioner whose quarry dies otherwise becomes a Jester
options: {first_phase: night}
seats:
  ann: executioner
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
quarries: {ann: cy}
steps:
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {roles: {ann: jester}}}
  - {seat: di, do: vote, target: ann}
  - dusk
  - {seat: bob, do: resign}
  - {expect: {winners: [ann, cy, di, ed, flo]}}
