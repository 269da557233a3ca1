about: Blocks, trails, a vote under a cover, and a loner who wins
options: {cover_votes: count, reveal: team}
seats:
  ann: {role: blocker, uses: unlimited}
  bob: mafia
  cy: {role: tracker, uses: 3}
  di: {role: serial_killer, uses: unlimited}
  ed: citizen
  flo: citizen
steps:
  - {seat: ed, as: tracker, do: vote, target: bob}
  - dusk
  - {seat: ed, sees: {kind: lynch, victim: bob, team: mafia}}
  - {seat: ann, do: block, target: cy}
  - {seat: cy, do: track, target: di}
  - {seat: di, do: stab, target: ed}
  - dawn
  - {seat: cy, sees: {kind: no_result}}
  - dusk
  - {seat: cy, do: track, target: di}
  - {seat: di, do: stab, target: flo}
  - dawn
  - {seat: cy, sees: {kind: tracking, target: di, visited: [flo]}}
  - {seat: di, do: vote, target: ann}
  - dusk
  - {expect: {winner: serial_killer, alive: [cy, di]}}
