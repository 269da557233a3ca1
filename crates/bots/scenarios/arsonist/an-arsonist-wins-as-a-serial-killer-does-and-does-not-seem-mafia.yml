about: An Arsonist wins as a Serial Killer does, and does not seem mafia
options: {first_phase: night}
seats:
  ann: arsonist
  bob: detective
  cy: citizen
steps:
  - {seat: ann, do: douse, target: cy}
  - {seat: bob, do: investigate, target: ann}
  - dawn
  - {seat: bob, sees: {kind: investigation, mafia: false}}
  - dusk
  - {seat: ann, do: ignite}
  - dawn
  - {expect: {winner: arsonist, winners: [ann]}}
