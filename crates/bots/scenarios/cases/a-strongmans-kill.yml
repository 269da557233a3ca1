about: "A Strongman's kill: only a Traveller escapes"
options: {first_phase: night}
seats:
  ann: strongman
  bob: doctor
  cy: bodyguard
  di: jailer
  ed: armoured
  flo: traveller
  gus: witch
  hana: lodger
  ivy: veteran
  jo: citizen
  kim: citizen
  lee: citizen
steps:
  - {seat: ann, do: kill, target: flo}
  - {seat: flo, do: travel}
  - dawn
  - {expect: {dead: []}}
  - dusk
  - {seat: ann, do: kill, target: ed}
  - {seat: bob, do: protect, target: ed}
  - {seat: cy, do: guard, target: ed}
  - {seat: di, do: jail, target: ann}
  - window
  - {seat: gus, do: save}
  - dawn
  - {expect: {dead: [ed], roles: {gus: witch}}}
  - dusk
  - {seat: ann, do: kill, target: hana}
  - {seat: hana, do: lodge, target: jo}
  - dawn
  - {expect: {dead: [ed, hana]}}
  - dusk
  - {seat: ann, do: kill, target: ivy}
  - {seat: ivy, do: alert}
  - {seat: bob, do: protect, target: ann}
  - dawn
  - {expect: {dead: [ed, hana, ivy]}}
