about: Masons know each other, and only their true words open their chat
options: {first_phase: night}
seats:
  ann: mason
  bob: mason
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: close, word: plum}
  - {seat: di, do: close, word: pear}
  - {seat: ann, sees: {kind: team, members: [ann, bob]}}
  - {seat: ann, word: plum, shows: {role: mason, team: [ann, bob], groups: [masons], hears: [masons]}}
  - {seat: ann, assume: mason}
  - {seat: ann, word: slip, shows: {role: mason, groups: [masons], hears: []}}
  - {seat: di, assume: mason}
  - {seat: di, word: other, shows: {role: mason, groups: [masons], hears: []}}
  - {seat: di, word: pear, shows: {role: citizen, groups: []}}
  - {seat: di, as: mason, sees: {kind: team}}
  - {seat: di, as: mason, do: vote, target: cy}
  - dawn
  - dusk
  - {expect: {winner: town}}
