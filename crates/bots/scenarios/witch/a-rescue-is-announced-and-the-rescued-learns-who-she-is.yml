about: A rescue is announced, and the rescued learns who she is
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - {seat: ann, do: save, refused: only_in_window}
  - window
  - {seat: bob, do: kill, target: di, refused: kill_locked}
  - {seat: bob, do: abstain, refused: kill_locked}
  - {seat: bob, cancel: kill, refused: kill_locked}
  - {seat: di, do: ready, refused: window_runs_in_full}
  - {seat: ann, do: save}
  - dawn
  - {expect: {dead: [], roles: {ann: citizen}}}
  - {seat: di, sees: {kind: rescue, seat: cy}}
  - {seat: cy, sees: {kind: rescuer, witch: ann}}
  - {seat: di, sees: {kind: rescuer}, times: 0}
