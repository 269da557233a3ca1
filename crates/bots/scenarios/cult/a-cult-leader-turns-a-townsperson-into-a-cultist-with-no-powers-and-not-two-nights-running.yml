about: A Cult Leader turns a townsperson into a Cultist with no powers, and not two nights running
options: {first_phase: night}
seats:
  ann: cult_leader
  bob: detective
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: close, word: plum}
  - {seat: ann, do: convert, target: bob}
  - dawn
  - {expect: {roles: {bob: cultist}}}
  - {seat: ann, sees: {kind: team, members: [ann, bob]}}
  - {seat: bob, word: plum, shows: {role: cultist, team: [ann, bob], hears: [cult]}}
  - dusk
  - {seat: ann, do: convert, target: cy, refused: not_tonight}
  - {seat: bob, do: investigate, target: ann}
  - dawn
  - {seat: bob, sees: {kind: investigation}, times: 0}
  - dusk
  - {seat: ann, do: convert, target: cy}
  - dawn
  - {expect: {roles: {cy: cultist}}}
