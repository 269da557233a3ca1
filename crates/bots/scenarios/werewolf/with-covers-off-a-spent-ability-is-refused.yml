about: With covers off, a spent ability is refused
rules: werewolf
seats:
  ann: {role: detective, uses: 1}
  bob: mafia
  cy: citizen
  di: citizen
  ed: citizen
steps:
  - {seat: ann, do: investigate, target: bob}
  - dawn
  - dusk
  - {seat: ann, do: investigate, target: cy, refused: out_of_uses}
