about: A true Doctor who has chosen nobody is shown no choice, and protects nobody
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - {seat: ann, shows: {pending: {protect: null}}}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: ann, shows: {pending: {protect: null}}}
  - {seat: ann, sees: {kind: protection}, times: 0}
