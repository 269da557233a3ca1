about: A dose outlives the Poisoner, and a pretended one does nothing
options: {first_phase: night}
seats:
  ann: poisoner
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: dose, target: cy}
  - {seat: di, as: poisoner, do: dose, target: ed}
  - dawn
  - {seat: di, do: vote, target: ann}
  - dusk
  - dawn
  - {expect: {dead: [ann, cy]}}
