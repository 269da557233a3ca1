about: With covers off, what cannot work is refused
rules: werewolf
seats:
  ann: seer
  bob: mafia
  cy: mafia
  di: citizen
  ed: citizen
  flo: citizen
  gus: citizen
  hal: citizen
steps:
  - {seat: bob, do: kill, target: cy, refused: teammate}
  - {seat: di, do: kill, target: ed, refused: lacks_ability}
  - {seat: di, as: seer, do: see, target: ed, refused: lacks_ability}
  - {seat: di, do: vote, target: ed, refused: only_by_day}
  - {seat: di, assume: seer, refused: covers_off}
  - {seat: di, forge: {kind: night, victims: [ann]}, refused: covers_off}
  - {seat: bob, do: kill, target: ed}
  - dawn
  - {seat: ed, do: vote, target: bob, refused: you_are_dead}
  - {seat: ed, do: resign, refused: you_are_dead}
  - {seat: di, do: vote, target: di, refused: not_yourself}
  - {seat: bob, do: kill, target: di, refused: only_by_night}
