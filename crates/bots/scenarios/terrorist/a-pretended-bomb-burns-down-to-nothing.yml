about: A pretended bomb burns down to nothing
rules: mafia
seats:
  ann: citizen
  bob: terrorist
  cy: citizen
  di: citizen
steps:
  - {seat: ann, as: terrorist, do: bomb, target: cy}
  - {seat: ann, as: terrorist, shows: {pending: {bomb: cy}}}
  - {wait: 5m}
  - {seat: ann, as: terrorist, shows: {pending: {bomb: null}}}
  - {expect: {dead: []}}
