about: Another's lynch wins nothing, and a pretended Executioner has a made-up quarry
seats:
  ann: executioner
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
quarries: {ann: cy}
steps:
  - {seat: bob, as: executioner, sees: {kind: quarry}, times: 1}
  - {seat: bob, as: executioner, do: vote, target: di}
  - dusk
  - {seat: bob, do: resign}
  - {expect: {winner: town, winners: [cy, di, ed, flo]}}
