about: Every step, expectation and result of a game with covers
rules: mafia
options:
  first_phase: day
  covers: true
  ballots: secret
  ties: nobody
  kill_needs: majority
  reveal: role
  mafia_wins: parity
  early_actions: true
  self_votes: true
  night_talk: true
  shared_chats: false
  fewest_players: 3
seats:
  ann: {role: doctor, uses: unlimited}
  bob: mafia
  cy: {role: detective, uses: 2}
  di: citizen
  ed: citizen
  flo: {role: terrorist, delay: 1m 30s, collaterals: 1}
  gus: citizen
  hal: {role: necromancer, delay: 60, reveal_after: 1, uses: 1}
  ivy: sheriff
  jo: deputy
  kit: elder
  lou: avenger
  max: teller
  ned: journalist
  oz: fugitive
  pat: forger
  quin: citizen
  roy: citizen
  sam: citizen
steps:
  - {seat: ann, shows: {envelope: sealed}}
  - {seat: ann, do: open}
  - {seat: di, seal: doctor}
  - {seat: [ann, bob], do: vote, target: ed}
  - {seat: kit, do: vote, target: [ed, bob]}
  - {seat: cy, do: abstain}
  - {seat: di, do: vote, target: bob}
  - {seat: di, shows: {pending: {vote: bob}}}
  - {seat: di, cancel: vote}
  - {seat: di, do: ready}
  - dusk
  - {expect: {phase: night, winner: null, dead: [ed], roles: {bob: mafia}}}
  - {seat: di, sees: {kind: lynch, day: 1, victim: ed, role: citizen}, times: 1}
  - {seat: [bob, oz, pat], do: kill, target: cy}
  - {seat: ann, do: protect, target: cy}
  - {seat: ann, do: protect, target: ann, refused: not_yourself}
  - {seat: ann, do: protect, target: ed, refused: true}
  - {seat: cy, do: investigate, target: bob}
  - {seat: ned, do: observe, target: bob}
  - {seat: lou, do: strike, target: gus}
  - {seat: ivy, do: reveal}
  - {seat: jo, do: inspect}
  - {seat: hal, do: revive, target: ed}
  - {seat: bob, assume: detective}
  - {seat: bob, as: detective, do: investigate, target: di}
  - {lots: [quin]}
  - {seat: flo, do: bomb, target: roy}
  - {wait: 90}
  - dawn
  - {seat: di, sees: {kind: bombing, victims: [flo, quin, roy]}}
  - {seat: ann, sees: {kind: protection, target: cy, saved: true}}
  - {seat: cy, shows: {uses: {investigate: 1}}}
  - {seat: bob, as: detective, forge: {kind: investigation, target: cy, mafia: true}}
  - {seat: bob, as: detective, delete: {kind: investigation, target: di}}
  - {seat: bob, as: detective, forge: {kind: uses, ability: investigate, uses: 5}}
  - {seat: bob, forge: {kind: team, members: [bob, di]}}
  - {seat: kit, forge: {kind: alive, seat: ann, alive: false}}
  - {seat: kit, shows: {dead: [ann, ed, flo, gus, quin, roy]}}
  - dusk
  - dawn
  - {seat: di, sees: {kind: zombie, seat: ed}}
  - {seat: sam, do: resign}
  - {remove: pat}
  - stop
  - {expect: {phase: over, winner: null, alive: [ann, bob, cy, di, ed, hal, ivy, jo, kit, lou, max, ned, oz]}}
