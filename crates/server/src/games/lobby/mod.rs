//! A city before its game starts.

mod access;
mod founding;
mod invitees;
mod seating;
mod settings;
mod start;

pub(super) use access::{answer_knocks, knock, knockers, password_hash, public_preview, set_join_policy, withdraw};
pub(super) use founding::{check_free_rematch, found, play_again};
pub(crate) use invitees::{LobbyFacts, invitation_preview, lobby_facts, lobby_pack, seat_invitee};
pub(super) use seating::{check_unbarred, fill_with_bots, join, leave, wish};
pub(super) use settings::{configure, more_time};
pub(super) use start::{notify_of_failed_start, start};
