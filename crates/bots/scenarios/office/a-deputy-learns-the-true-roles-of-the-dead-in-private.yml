about: A Deputy learns the true roles of the dead in private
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
  - {seat: forger1, do: resign}
  - {seat: doctor, do: resign}
  - {seat: deputy, do: inspect}
  - dawn
  - {seat: deputy, sees: {kind: report, roles: {c1: citizen, forger1: forger, doctor: doctor}}}
  - {seat: deputy, shows: {uses: {inspect: 0}}}
  - {seat: c2, sees: {kind: report}, times: 0}
  - {seat: c2, sees: {kind: identities}, times: 0}
