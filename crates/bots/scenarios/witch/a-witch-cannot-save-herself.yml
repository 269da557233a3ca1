about: A Witch cannot save herself
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - window
  - {seat: ann, do: save, target: ann, refused: not_yourself}
  - {seat: ann, do: save, refused: not_yourself}
  - dawn
  - {expect: {dead: [ann]}}
