about: A sealed choice looks like none, and counts
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: protect, target: cy, sealed: true}
  - {seat: ann, shows: {pending: {protect: null}}}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {seat: ann, sees: {kind: protection, target: cy, saved: true}}
