about: An Executioner is told the quarry, and wins by their lynch while play goes on
seats:
  ann: executioner
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
quarries: {ann: cy}
steps:
  - {seat: ann, sees: {kind: quarry}, times: 1}
  - {seat: ann, sees: {kind: quarry, target: cy}}
  - {seat: ann, do: vote, target: cy}
  - dusk
  - {expect: {winner: null, roles: {ann: executioner}}}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {seat: bob, do: resign}
  - {expect: {winner: town, winners: [ann, cy, di, ed, flo]}}
