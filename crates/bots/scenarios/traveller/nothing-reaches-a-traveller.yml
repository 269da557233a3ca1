about: Nothing reaches a Traveller
options: {first_phase: night}
seats:
  ann: traveller
  bob: silencer
  cy: detective
  di: cult_leader
  ed: blocker
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: ann, do: travel}
  - {seat: bob, do: kill, target: ann}
  - {seat: bob, do: silence, target: ann}
  - {seat: cy, do: investigate, target: ann}
  - {seat: di, do: convert, target: ann}
  - {seat: ed, do: block, target: ann}
  - dawn
  - {expect: {dead: [], roles: {ann: traveller}}}
  - {seat: cy, sees: {kind: no_result}}
  - {seat: ann, shows: {speaks: true}}
