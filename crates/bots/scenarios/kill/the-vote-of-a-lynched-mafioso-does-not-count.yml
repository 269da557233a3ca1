about: The vote of a lynched mafioso does not count
rules: mafia
seats:
  ann: citizen
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: kill, target: ann}
  - {seat: di, do: vote, target: bob}
  - dawn
  - {expect: {dead: [bob]}}
