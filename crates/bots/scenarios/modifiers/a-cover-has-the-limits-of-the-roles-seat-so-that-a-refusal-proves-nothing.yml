about: A cover has the limits of the role's seat, so that a refusal proves nothing
options: {first_phase: night}
seats:
  ann: {role: doctor, no_repeat: true, from_night: 2}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, as: doctor, do: protect, target: di, refused: not_tonight}
  - dawn
  - dusk
  - {seat: cy, as: doctor, do: protect, target: di}
  - dawn
  - dusk
  - {seat: cy, as: doctor, do: protect, target: di, refused: not_twice_running}
