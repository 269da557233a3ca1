about: A pretended Necromancer raises nobody, and sees the use spent
rules: mafia
seats:
  ann: citizen
  bob: necromancer
  cy: doctor
  di: citizen
  ed: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: ann, as: necromancer, do: revive, target: cy}
  - {wait: 5m}
  - dawn
  - {expect: {dead: [cy]}}
  - {seat: ann, as: necromancer, shows: {uses: {revive: 0}}}
