about: A Witch who resigns in the window saves nobody
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: ann, do: save}
  - {seat: ann, do: resign}
  - dawn
  - {expect: {dead: [ann, cy]}}
