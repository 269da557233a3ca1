about: Votes on a resident who resigns are dropped, and may be cast again
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: ann, do: vote, target: flo}
  - {seat: bob, do: vote, target: flo}
  - {seat: cy, do: vote, target: flo}
  - {seat: di, do: vote, target: flo}
  - {seat: flo, do: vote, target: ann}
  - {seat: flo, do: resign}
  - {seat: ann, shows: {pending: {vote: null}}}
  - {seat: bob, shows: {pending: {vote: null}}}
  - {seat: cy, shows: {pending: {vote: null}}}
  - {seat: di, shows: {pending: {vote: null}}}
  - {seat: ann, do: vote, target: flo, refused: target_dead}
  - {seat: ed, do: vote, target: ann}
  - {seat: [ann, bob, cy, di], do: vote, target: ed}
  - dusk
  - {expect: {dead: [ed, flo]}}
  - {seat: cy, sees: {kind: departure, seat: flo}}
