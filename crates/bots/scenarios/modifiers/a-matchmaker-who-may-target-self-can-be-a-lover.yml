about: A Matchmaker who may target self can be a lover
options: {first_phase: night}
seats:
  ann: {role: matchmaker, self_target: true}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: match, target: [ann, cy]}
  - dawn
  - {expect: {lovers: [ann, cy]}}
