about: A bomb kills the Terrorist and the target when its fuse ends
rules: mafia
seats: {
  c1: citizen, c2: citizen, c3: citizen, c4: citizen, c5: citizen,
  c6: citizen, c7: citizen, c8: citizen, c9: citizen, c10: citizen,
  elder1: elder, elder2: elder, doctor: doctor, detective: detective, sheriff: sheriff,
  teller: teller, journalist: journalist, deputy: deputy, m1: mafia, m2: mafia,
  m3: mafia, m4: mafia, forger1: forger, forger2: forger, terrorist: terrorist,
  fugitive: fugitive, necromancer: necromancer,
  }
steps:
  - {seat: terrorist, do: bomb, target: c1}
  - {wait: 4m 59s}
  - {expect: {dead: []}}
  - {wait: 1s}
  - {seat: c1, sees: {kind: bombing}, times: 1}
  - {seat: c2, do: vote, target: c1, refused: target_dead}
  - {seat: c2, do: vote, target: terrorist, refused: target_dead}
  - {expect: {phase: day}}
