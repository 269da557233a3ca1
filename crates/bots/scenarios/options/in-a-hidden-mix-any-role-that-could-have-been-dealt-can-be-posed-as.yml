about: In a hidden mix any role that could have been dealt can be posed as
options: {first_phase: night, composition: hidden}
seats:
  ann: doctor
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
undealt: [tracker, framer, jester]
steps:
  - {seat: cy, as: tracker, do: track, target: di}
  - {seat: di, as: framer, do: frame, target: ed}
  - {seat: ed, assume: jester}
  - {seat: ed, assume: watcher, refused: no_such_role}
  - {seat: bob, do: kill, target: flo}
  - dawn
  - {seat: cy, as: tracker, sees: {kind: tracking, target: di}, times: 1}
  - {expect: {dead: [flo]}}
