about: Two Bodyguards take one attack each, and for one attack only one dies
options: {first_phase: night}
seats:
  ann: bodyguard
  bob: bodyguard
  cy: mafia
  di: serial_killer
  ed: bodyguard
  flo: bodyguard
  gus: citizen
  hana: citizen
  ivy: citizen
  jo: citizen
steps:
  - {seat: [ann, bob], do: guard, target: gus}
  - {seat: cy, do: kill, target: gus}
  - {seat: di, do: stab, target: gus}
  - dawn
  - {expect: {dead: [ann, bob]}}
  - dusk
  - {seat: [ed, flo], do: guard, target: gus}
  - {seat: cy, do: kill, target: gus}
  - {lots: flo}
  - dawn
  - {expect: {dead: [ann, bob, flo]}}
