about: A Fugitive has no vote but joins the kill
rules: mafia
seats:
  ann: citizen
  bob: fugitive
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: vote, target: ann}
  - {seat: bob, as: citizen, do: vote, target: ann}
  - dusk
  - {expect: {dead: []}}
  - {seat: bob, do: kill, target: ann}
  - {seat: cy, as: fugitive, do: kill, target: di}
  - dawn
  - {expect: {dead: [ann]}}
