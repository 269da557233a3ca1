//! The client without a network. `end2end/tests/irc*.spec.ts` has it on real servers.

mod session;
mod settings;
mod text;
