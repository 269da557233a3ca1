//! The IRC bot: one task for each network, which carries lines between a channel and its city.
//!
//! It decides no rule. What it says follows from the city's views and chat, and what it hears becomes the commands that
//! a chat box would send. Each file uses only those before it in this list.
//!
//! 1. `outbox`, `words`, `choices`, `identities` and `invitations`: its parts.
//! 2. `announcements` and `briefings`: what the channel is told, and what one seat is.
//! 3. `bot`: the state of one network.
//! 4. `teller` and `following` bring the city to the channel. `settings`, `queries` and `hearing` do the reverse.
//! 5. `connecting` and `service`: the connection, and the lease that gives it to one node.

mod announcements;
mod bot;
mod briefings;
mod choices;
mod connecting;
mod following;
mod hearing;
mod identities;
mod invitations;
mod outbox;
mod queries;
mod service;
mod settings;
mod teller;
mod words;

pub(crate) use bot::BotEnv;
pub(crate) use service::IrcBots;
