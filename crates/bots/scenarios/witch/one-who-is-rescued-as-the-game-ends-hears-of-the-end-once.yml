about: One who is rescued as the game ends hears of the end once
rules: mafia
options: {first_phase: night}
seats:
  ann: witch
  bob: mafia
  cy: avenger
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: di}
  - {seat: cy, do: strike, target: bob}
  - window
  - {seat: ann, do: save}
  - dawn
  - {expect: {winner: town, dead: [bob]}}
  - {seat: di, sees: {kind: rescuer, witch: ann}}
  - {seat: di, sees: {kind: victory}, times: 1}
