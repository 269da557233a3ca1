about: Under the strict rule a pretended Elder or Forger has no votes
rules: mafia
options: {cover_votes: void}
seats:
  ann: elder
  bob: forger
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: cy, as: elder, do: vote, target: [ann, bob]}
  - {seat: di, as: forger, do: vote, target: [ann, ed]}
  - {seat: cy, as: elder, shows: {pending: {vote: [ann, bob]}}}
  - dusk
  - {expect: {dead: []}}
