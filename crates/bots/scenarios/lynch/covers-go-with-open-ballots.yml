about: Covers go with open ballots
rules: werewolf
options: {covers: true}
seats:
  ann: seer
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - dawn
  - {seat: [ann, bob], as: citizen, do: vote, target: cy}
  - {seat: cy, as: seer, do: vote, target: bob}
  - dusk
  - {expect: {dead: [cy]}}
