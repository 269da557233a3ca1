about: A Puppeteer loses when the town wins
options: {first_phase: night}
seats:
  ann: puppeteer
  bob: mafia
  cy: citizen
  di: citizen
steps:
  - {seat: bob, do: resign}
  - {expect: {winner: town, winners: [cy, di]}}
