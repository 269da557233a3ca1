about: A Doctor out of uses protects nobody
rules: mafia
options: {first_phase: night}
seats:
  ann: {role: doctor, uses: 1}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: protect, target: di}
  - dawn
  - {seat: ann, shows: {uses: {protect: 0}}}
  - {seat: ann, forge: {kind: uses, ability: protect, uses: 5}}
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: ann, shows: {uses: {protect: 4}}}
