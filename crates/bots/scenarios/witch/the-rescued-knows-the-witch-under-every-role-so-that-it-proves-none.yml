about: The rescued knows the Witch under every role, so that it proves none
rules: mafia
options: {first_phase: night}
seats:
  ann: witch
  bob: mafia
  cy: doctor
  di: citizen
  ed: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - window
  - {seat: ann, do: save}
  - dawn
  - {seat: cy, as: doctor, sees: {kind: rescuer, witch: ann}}
  - {seat: cy, as: mafia, sees: {kind: rescuer, witch: ann}}
