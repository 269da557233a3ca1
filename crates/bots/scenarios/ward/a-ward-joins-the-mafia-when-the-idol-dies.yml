about: A Ward joins the mafia when the idol dies
options: {first_phase: night}
seats:
  ann: ward
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: admire, target: cy}
  - dawn
  - {expect: {roles: {ann: ward}}}
  - {seat: bob, do: vote, target: cy}
  - dusk
  - {expect: {roles: {ann: mafia}}}
  - {seat: bob, sees: {kind: team, members: [ann, bob]}}
