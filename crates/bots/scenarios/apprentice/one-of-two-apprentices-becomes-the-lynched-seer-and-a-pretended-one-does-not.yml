about: One of two Apprentices becomes the lynched Seer, and a pretended one does not
seats:
  ann: apprentice
  bob: apprentice
  cy: mafia
  di: seer
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ed, as: apprentice, do: vote, target: di}
  - {lots: bob}
  - dusk
  - {expect: {roles: {ann: apprentice, bob: seer, ed: citizen}}}
