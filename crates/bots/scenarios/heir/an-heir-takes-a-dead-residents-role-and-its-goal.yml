about: An Heir takes a dead resident's role and its goal
options: {first_phase: night}
seats:
  ann: heir
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: ann, do: inherit, target: cy, refused: target_alive}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - dusk
  - {seat: ann, do: inherit, target: cy}
  - dawn
  - {expect: {roles: {ann: detective}}}
  - dusk
  - {seat: ann, do: investigate, target: bob}
  - dawn
  - {seat: ann, sees: {kind: investigation, target: bob, mafia: true}}
  - {seat: ann, do: vote, target: bob}
  - dusk
  - {expect: {winner: town, winners: [ann, cy, di, ed, flo]}}
