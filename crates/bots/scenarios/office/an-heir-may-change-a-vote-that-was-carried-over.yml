about: An heir may change a vote that was carried over
rules: mafia
seats: {ann: sheriff, bob: mafia, cy: citizen, di: doctor, ed: teller}
steps:
  - {seat: cy, do: vote, target: di}
  - {seat: ann, do: resign}
  - {seat: cy, as: citizen, do: vote, target: ed}
  - dusk
  - {expect: {dead: [ann, ed]}}
