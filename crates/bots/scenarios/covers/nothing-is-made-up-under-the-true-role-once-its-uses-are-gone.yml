about: Nothing is made up under the true role once its uses are gone
rules: mafia
options: {first_phase: night}
seats:
  ann: {role: detective, uses: 1}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: investigate, target: bob}
  - dawn
  - {seat: ann, forge: {kind: uses, ability: investigate, uses: 5}}
  - {seat: ann, do: investigate, target: cy}
  - dawn
  - {seat: ann, sees: {kind: investigation}, times: 1}
