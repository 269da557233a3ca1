about: A custom loner wins under its own id
options: {first_phase: night}
custom:
  - {name: Ripper, faction: loner, goal: last_standing, abilities: [stab], passives: [seems_mafia]}
seats:
  ann: ripper
  bob: detective
  cy: citizen
steps:
  - {seat: bob, do: investigate, target: ann}
  - {seat: ann, do: stab, target: cy}
  - dawn
  - {seat: bob, sees: {kind: investigation, mafia: true}}
  - {expect: {winner: ripper, winners: [ann]}}
  - {seat: bob, sees: {kind: victory, team: ripper}}
