about: Untouched roles play by themselves, skip the nights that the seat skipped, and never count
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: investigate, target: di}
  - dawn
  - dawn
  - {seat: cy, do: investigate, target: ed}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, as: doctor, sees: {kind: protection, day: 1}, times: 1}
  - {seat: cy, as: doctor, sees: {kind: protection, day: 2}, times: 0}
  - {seat: cy, as: doctor, sees: {kind: protection, day: 3}, times: 1}
  - {seat: cy, as: doctor, shows: {pending: {protect: null}}}
  - {seat: cy, as: mafia, sees: {kind: team, members: [cy]}}
  - {seat: cy, sees: {kind: investigation}, times: 2}
