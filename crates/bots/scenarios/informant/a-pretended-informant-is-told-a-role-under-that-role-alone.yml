about: A pretended Informant is told a role under that role alone
options: {first_phase: night}
seats:
  ann: informant
  bob: doctor
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: informant, do: see, target: bob}
  - dawn
  - {seat: cy, as: informant, sees: {kind: vision, target: bob}, times: 1}
  - {seat: cy, sees: {kind: vision}, times: 0}
