//! A city before its game starts.

mod access;
mod founding;
mod invitees;
mod seating;
mod settings;
mod start;

pub(crate) use access::{answer_knocks, knock, knockers, password_hash, public_preview, set_join_policy, withdraw};
pub(crate) use founding::{check_free_rematch, found, play_again};
pub(crate) use invitees::{LobbyFacts, lobby_facts, lobby_pack, receive, seat_invitee};
pub(crate) use seating::{check_unbarred, fill_with_bots, join, leave, wish};
pub(crate) use settings::{configure, more_time};
pub(crate) use start::{start, tell_of_failed_start};
