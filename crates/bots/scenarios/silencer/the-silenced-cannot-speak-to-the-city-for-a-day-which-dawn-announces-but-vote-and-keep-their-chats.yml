about: The silenced cannot speak to the city for a day, which dawn announces, but vote and keep their chats
options: {first_phase: night, covers: false}
seats:
  ann: silencer
  bob: mason
  cy: mason
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hana: citizen
steps:
  - {seat: ann, do: silence, target: bob}
  - dawn
  - {seat: di, sees: {kind: silence, seat: bob}}
  - {seat: bob, shows: {speaks: false, hears: [masons]}}
  - {seat: cy, shows: {speaks: true}}
  - {seat: bob, do: vote, target: di}
  - dusk
  - {expect: {dead: [di]}}
  - dawn
  - {seat: bob, shows: {speaks: true}}
