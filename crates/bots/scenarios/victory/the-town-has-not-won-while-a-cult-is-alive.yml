about: The town has not won while a cult is alive
seats:
  ann: cult_leader
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: vote, target: bob}
  - dusk
  - {expect: {winner: null}}
  - {seat: ann, do: resign}
  - {expect: {winner: town}}
