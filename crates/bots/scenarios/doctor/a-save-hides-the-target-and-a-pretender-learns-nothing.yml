about: A save hides the target, and a pretender learns nothing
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
  - dusk
  - {seat: m1, do: kill, target: c1}
  - {seat: m2, do: kill, target: c1}
  - {seat: fugitive, do: kill, target: c1}
  - {seat: forger1, do: kill, target: c1}
  - {seat: terrorist, do: kill, target: c1}
  - {seat: doctor, do: protect, target: c1}
  - dawn
  - {expect: {dead: []}}
  - {seat: m1, sees: {kind: night, victims: []}}
  - {seat: doctor, sees: {kind: protection, target: c1, saved: true}}
  - {seat: doctor, as: citizen, sees: {kind: protection}, times: 0}
  - {seat: c1, sees: {kind: protection}, times: 0}
  - {seat: c1, as: doctor, sees: {kind: protection, target: c1}, times: 0}
