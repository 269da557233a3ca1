about: A match takes two others, on the first night only
options: {first_phase: night}
seats:
  ann: matchmaker
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: match, target: cy, refused: needs_two_targets}
  - {seat: ann, do: match, target: [cy, cy], refused: needs_two_targets}
  - {seat: ann, do: match, target: [ann, cy], refused: not_yourself}
  - dawn
  - dusk
  - {seat: ann, do: match, target: [cy, di], refused: not_tonight}
  - dawn
  - {expect: {lovers: []}}
