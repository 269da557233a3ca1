about: A Veteran on alert is safe, attacks every visitor, and cannot be blocked
options: {first_phase: night}
seats:
  ann: veteran
  bob: mafia
  cy: mafia
  di: detective
  ed: blocker
  flo: citizen
  gus: citizen
  hana: citizen
  ivy: citizen
steps:
  - {seat: ann, do: alert}
  - {seat: [bob, cy], do: kill, target: ann}
  - {lots: bob}
  - {seat: di, do: investigate, target: ann}
  - {seat: ed, do: block, target: ann}
  - dawn
  - {expect: {dead: [bob, di, ed]}}
  - {seat: ann, shows: {uses: {alert: 2}}}
