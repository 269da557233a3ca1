about: A ballot keeps its order, and only its first name counts for a pretended Elder or Forger
rules: mafia
seats:
  ann: elder
  bob: forger
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, as: elder, do: vote, target: [flo, ann]}
  - {seat: di, as: forger, do: vote, target: [flo, ann]}
  - {seat: ed, as: elder, do: vote, target: [bob, ann]}
  - {seat: cy, as: forger, shows: {pending: {vote: [flo, ann]}}}
  - {seat: cy, shows: {pending: {vote: flo}}}
  - dusk
  - {expect: {dead: [flo]}}
