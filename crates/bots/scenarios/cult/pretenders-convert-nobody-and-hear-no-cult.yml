about: Pretenders convert nobody and hear no cult
options: {first_phase: night}
seats:
  ann: cult_leader
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, as: cult_leader, do: convert, target: cy}
  - dawn
  - {expect: {roles: {cy: citizen}}}
  - {seat: di, assume: cultist}
  - {seat: di, as: cultist, do: abstain}
  - {seat: di, word: any, shows: {role: cultist, groups: [cult], hears: []}}
