about: A Mayor who has declared keeps the second vote, since losing it would show the conversion
seats:
  ann: cult_leader
  bob: mayor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: declare}
  - dusk
  - {seat: ann, do: convert, target: bob}
  - dawn
  - {seat: bob, do: vote, target: cy}
  - {seat: di, do: vote, target: ed}
  - dusk
  - {expect: {dead: [cy], roles: {bob: cultist}}}
