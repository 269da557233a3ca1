about: A forged unmasking ends no hiding
rules: mafia
seats:
  ann: citizen
  bob: {role: necromancer, reveal_after: 2}
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: bob, do: revive, target: cy}
  - {wait: 5m}
  - dawn
  - {seat: ann, forge: {kind: zombie, seat: cy}}
  - {seat: ann, delete: {kind: revival}}
  - {seat: ann, shows: {dead: []}}
  - dawn
  - {seat: di, shows: {dead: [cy]}}
  - dawn
  - {seat: di, sees: {kind: zombie, seat: cy}, times: 1}
