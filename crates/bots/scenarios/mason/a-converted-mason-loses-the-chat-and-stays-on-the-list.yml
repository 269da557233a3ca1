about: A converted Mason loses the chat and stays on the list
options: {first_phase: night, covers: false}
seats:
  ann: mason
  bob: mason
  cy: cult_leader
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: cy, do: convert, target: bob}
  - dawn
  - {seat: bob, shows: {hears: [cult]}}
  - {seat: ann, sees: {kind: team, members: [ann, bob]}}
