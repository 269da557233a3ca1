about: An unstoppable mafioso carries the kill as a Strongman does
options: {first_phase: night}
seats:
  ann: {role: mafia, unstoppable: true}
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: [ann, bob], do: kill, target: di}
  - {seat: cy, do: protect, target: di}
  - dawn
  - {expect: {dead: [di]}}
