about: A Teller with few uses has to ask, whatever the screen is forged to say
rules: mafia
seats:
  ann: {role: teller, uses: 1}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, forge: {kind: uses, ability: count, uses: unlimited}}
  - {seat: cy, as: teller, do: count}
  - dusk
  - {seat: ann, sees: {kind: tally}, times: 0}
  - dawn
  - {seat: ann, do: count}
  - {seat: bob, do: vote, target: di}
  - dusk
  - {seat: ann, sees: {kind: tally, votes: {di: 1}}}
  - {seat: cy, as: teller, sees: {kind: tally}, times: 1}
  - {seat: cy, as: teller, shows: {uses: {count: 0}}}
