about: A Hunter who has taken the aim back, or whose target is dead, takes nobody along
options: {first_phase: night}
seats:
  ann: hunter
  bob: hunter
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: aim, target: di}
  - {seat: ann, cancel: aim}
  - {seat: bob, do: aim, target: ed}
  - {seat: ed, do: resign}
  - {seat: cy, do: kill, target: ann}
  - dawn
  - {seat: cy, do: vote, target: bob}
  - dusk
  - {expect: {dead: [ann, bob, ed]}}
