about: A revival with a forged team list does not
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
  - {seat: c1, do: resign}
  - {seat: necromancer, forge: {kind: team, members: [m1, m2, m3, m4, forger1, forger2, terrorist, fugitive, c2]}}
  - {seat: necromancer, do: revive, target: c1}
  - {wait: 5m}
  - dawn
  - {expect: {dead: [c1]}}
  - {seat: c2, sees: {kind: revival}, times: 0}
  - {seat: necromancer, shows: {uses: {revive: 1}}}
