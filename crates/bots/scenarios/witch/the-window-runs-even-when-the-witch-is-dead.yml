about: The window runs even when the Witch is dead
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: resign}
  - window
  - {expect: {phase: window}}
