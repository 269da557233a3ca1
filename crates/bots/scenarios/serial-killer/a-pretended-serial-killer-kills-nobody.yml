about: A pretended Serial Killer kills nobody
rules: mafia
options: {first_phase: night}
seats:
  ann: serial_killer
  bob: citizen
  cy: citizen
  di: citizen
steps:
  - {seat: bob, as: serial_killer, do: stab, target: ann}
  - {seat: bob, as: serial_killer, shows: {pending: {stab: ann}}}
  - dawn
  - {expect: {dead: []}}
