about: A lone killer comes before the cult
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: cult_leader
  cy: citizen
  di: citizen
steps:
  - {seat: ann, do: stab, target: cy}
  - dawn
  - {seat: [ann, bob], do: vote, target: di}
  - dusk
  - {expect: {winner: serial_killer, winners: [ann]}}
