about: An Apprentice succeeds neither a Dupe nor from the grave
options: {first_phase: night}
seats:
  ann: apprentice
  bob: mafia
  cy: dupe
  di: detective
  ed: serial_killer
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - dawn
  - {expect: {roles: {ann: apprentice}}}
  - dusk
  - {seat: bob, do: kill, target: di}
  - {seat: ed, do: stab, target: ann}
  - dawn
  - {expect: {roles: {ann: apprentice}}}
