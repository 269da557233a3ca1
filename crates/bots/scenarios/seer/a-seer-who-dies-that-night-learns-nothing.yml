about: A Seer who dies that night learns nothing
rules: werewolf
seats:
  ann: seer
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: see, target: bob}
  - {seat: bob, do: kill, target: ann}
  - dawn
  - {seat: ann, sees: {kind: vision}, times: 0}
