about: A Dupe visits and is blocked as a Detective is
options: {first_phase: night, covers: false}
seats:
  ann: dupe
  bob: saboteur
  cy: tracker
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: investigate, target: di}
  - {seat: cy, do: track, target: ann}
  - dawn
  - {seat: cy, sees: {kind: tracking, target: ann, visited: [di]}}
  - dusk
  - {seat: ann, do: investigate, target: di}
  - {seat: bob, do: block, target: ann}
  - dawn
  - {seat: ann, sees: {kind: no_result}}
