about: A resealed envelope looks unopened, and holds what was put in it
rules: mafia
seats:
  ann: doctor
  bob: mafia
  cy: citizen
steps:
  - {seat: bob, do: open}
  - {seat: bob, shows: {envelope: mafia}}
  - {seat: bob, seal: doctor}
  - {seat: bob, shows: {envelope: sealed}}
  - {seat: bob, do: open}
  - {seat: bob, shows: {envelope: doctor}}
  - {expect: {roles: {bob: mafia}}}
