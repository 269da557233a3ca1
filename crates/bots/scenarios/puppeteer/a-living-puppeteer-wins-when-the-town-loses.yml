about: A living Puppeteer wins when the town loses
options: {first_phase: night}
seats:
  ann: puppeteer
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {winner: mafia, winners: [ann, bob]}}
