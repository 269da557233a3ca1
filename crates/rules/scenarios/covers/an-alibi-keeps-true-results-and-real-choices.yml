about: An alibi keeps true results and real choices
rules: mafia
options: {first_phase: night}
seats:
  ann: doctor
  bob: mafia
  cy: detective
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: cy, do: investigate, target: bob}
  - dawn
  - {seat: cy, do: vote, target: bob}
  - {seat: cy, do: alibi}
  - {seat: cy, sees: {kind: investigation, target: bob, mafia: true}}
  - {seat: cy, sees: {kind: investigation}, times: 1}
  - dusk
  - {expect: {winner: town}}
