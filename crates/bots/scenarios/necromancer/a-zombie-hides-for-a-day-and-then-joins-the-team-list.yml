about: A Zombie hides for a day, and then joins the team list
rules: mafia
seats:
  ann: citizen
  bob: necromancer
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: bob, do: revive, target: cy}
  - {wait: 5m}
  - dawn
  - {expect: {dead: [], roles: {cy: zombie}}}
  - {seat: ann, sees: {kind: revival}, times: 1}
  - {seat: ann, shows: {dead: [cy]}}
  - {seat: cy, shows: {dead: [cy], envelope: sealed}}
  - {seat: cy, as: zombie, sees: {kind: team}, times: 0}
  - {seat: bob, sees: {kind: team, members: [bob]}}
  - dusk
  - {seat: ann, shows: {dead: [cy]}}
  - dawn
  - {seat: ann, sees: {kind: zombie, seat: cy}, times: 1}
  - {seat: ann, shows: {dead: []}}
  - {seat: bob, sees: {kind: team, members: [bob, cy]}}
  - {seat: ann, as: necromancer, sees: {kind: team, members: [ann, cy]}}
