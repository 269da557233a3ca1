about: Not saving keeps the power
rules: werewolf
seats:
  ann: witch
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
  flo: citizen
steps:
  - {seat: bob, do: kill, target: cy}
  - dusk
  - {expect: {dead: [cy], roles: {ann: witch}}}
  - window
  - {seat: ann, do: save}
  - dusk
  - {seat: ann, shows: {uses: {save: 1}}}
  - {seat: bob, do: kill, target: di}
  - window
  - {seat: ann, do: save}
  - dawn
  - {expect: {dead: [cy]}}
