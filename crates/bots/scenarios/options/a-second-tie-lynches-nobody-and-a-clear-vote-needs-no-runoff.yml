about: A second tie lynches nobody, and a clear vote needs no runoff
options: {ties: runoff}
seats:
  ann: mafia
  bob: citizen
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: vote, target: bob}
  - {seat: cy, do: vote, target: di}
  - next
  - {seat: ann, do: vote, target: bob}
  - {seat: cy, do: vote, target: di}
  - next
  - {expect: {phase: night, dead: []}}
  - dawn
  - {seat: ann, do: vote, target: bob}
  - next
  - {expect: {phase: night, dead: [bob]}}
