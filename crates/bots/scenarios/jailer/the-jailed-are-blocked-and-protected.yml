about: The jailed are blocked and protected
options: {first_phase: night}
seats:
  ann: jailer
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: jail, target: cy}
  - {seat: cy, do: investigate, target: bob}
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: no_result}}
  - {seat: cy, sees: {kind: investigation}, times: 0}
