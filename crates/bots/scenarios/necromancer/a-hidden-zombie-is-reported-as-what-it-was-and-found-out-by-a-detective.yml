about: A hidden Zombie is reported as what it was, and found out by a Detective
rules: mafia
seats:
  ann: sheriff
  bob: {role: necromancer, reveal_after: 3}
  cy: doctor
  di: detective
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: resign}
  - {seat: bob, do: revive, target: cy}
  - {wait: 5m}
  - dawn
  - {seat: ann, do: reveal}
  - {seat: di, do: investigate, target: cy}
  - {seat: ed, do: vote, target: cy, refused: target_dead}
  - dawn
  - {seat: ed, sees: {kind: identities, roles: {cy: doctor}}}
  - {seat: di, sees: {kind: investigation, target: cy, mafia: true}}
