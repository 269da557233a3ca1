about: A Doctor comes before the Witch, who keeps her power
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: doctor
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: di, do: protect, target: cy}
  - {seat: ann, do: save}
  - dawn
  - {expect: {dead: [], roles: {ann: witch}}}
  - {seat: di, sees: {kind: protection, saved: true}}
  - {seat: ed, sees: {kind: rescue}, times: 0}
