about: An Heir who has not inherited does not win, and a pretended one inherits nothing
options: {first_phase: night}
seats:
  ann: heir
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: di, as: heir, do: inherit, target: cy}
  - dawn
  - {expect: {roles: {di: citizen}}}
  - {seat: bob, do: resign}
  - {expect: {winner: town, winners: [cy, di, ed, flo]}}
