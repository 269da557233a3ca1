about: A strike kills in the night, unless it is pretended, stopped or spent
rules: mafia
options: {first_phase: night}
seats:
  ann: {role: avenger, uses: 3}
  bob: mafia
  cy: doctor
  di: sheriff
  ed: citizen
  flo: citizen
  gus: teller
  hal: avenger
steps:
  - {seat: ann, do: strike, target: gus}
  - {seat: cy, do: protect, target: gus}
  - {seat: bob, as: avenger, do: strike, target: ed}
  - dawn
  - {expect: {dead: []}}
  - {seat: cy, sees: {kind: protection, target: gus, saved: true}}
  - {seat: hal, do: strike, target: ed}
  - {seat: bob, do: kill, target: flo}
  - dawn
  - {seat: cy, sees: {kind: night, victims: [ed, flo]}}
  - {seat: hal, do: strike, target: cy}
  - {seat: ann, do: strike, target: di}
  - {seat: bob, do: kill, target: di}
  - dawn
  - {seat: cy, sees: {kind: night, victims: [di]}, times: 1}
  - {expect: {dead: [di, ed, flo], winner: null}}
