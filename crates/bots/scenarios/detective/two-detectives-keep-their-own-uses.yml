about: Two Detectives keep their own uses
rules: mafia
options: {first_phase: night}
seats:
  ann: {role: detective, uses: 1}
  bob: {role: detective, uses: 3}
  cy: mafia
  di: citizen
steps:
  - {seat: ann, do: investigate, target: cy}
  - {seat: ann, do: investigate, target: di}
  - {seat: bob, do: investigate, target: cy}
  - dawn
  - {seat: ann, shows: {uses: {investigate: 0}}}
  - {seat: bob, shows: {uses: {investigate: 2}}}
