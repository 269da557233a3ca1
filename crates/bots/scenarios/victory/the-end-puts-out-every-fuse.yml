about: The end puts out every fuse
rules: mafia
seats:
  ann: citizen
  bob: terrorist
  cy: citizen
steps:
  - {seat: bob, do: bomb, target: ann}
  - {seat: cy, do: resign}
  - {wait: 1h}
  - {expect: {winner: mafia, alive: [ann, bob]}}
