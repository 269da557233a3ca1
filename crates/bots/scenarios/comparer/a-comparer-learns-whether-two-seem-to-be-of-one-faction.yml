about: A Comparer learns whether two seem to be of one faction
options: {first_phase: night}
seats:
  ann: comparer
  bob: mafia
  cy: boss
  di: serial_killer
  ed: cult_leader
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
steps:
  - {seat: ann, do: compare, target: [flo, gus]}
  - dawn
  - {seat: ann, sees: {kind: comparison, targets: [flo, gus], same: true}}
  - dusk
  - {seat: ann, do: compare, target: [bob, flo]}
  - dawn
  - {seat: ann, sees: {kind: comparison, targets: [bob, flo], same: false}}
  - dusk
  - {seat: ann, do: compare, target: [cy, flo]}
  - dawn
  - {seat: ann, sees: {kind: comparison, targets: [cy, flo], same: true}}
  - dusk
  - {seat: ann, do: compare, target: [di, flo]}
  - dawn
  - {seat: ann, sees: {kind: comparison, targets: [di, flo], same: false}}
  - dusk
  - {seat: ann, do: compare, target: [bob, ed]}
  - dawn
  - {seat: ann, sees: {kind: comparison, targets: [bob, ed], same: false}}
