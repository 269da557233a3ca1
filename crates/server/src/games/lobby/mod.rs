//! A city before its game starts.

mod access;
pub(super) mod custom_roles;
mod founding;
mod invitees;
mod seating;
mod settings;
pub(crate) mod setups;
pub mod sharing;
mod start;

pub(super) use access::{answer_knocks, knock, knockers, password_hash, public_preview, set_join_policy, withdraw};
pub(super) use founding::{check_free_rematch, found, found_practice, play_again};
pub(crate) use invitees::{LobbyFacts, invitation_preview, lobby_facts, lobby_pack, seat_invitee};
pub(super) use seating::{add_resident, check_unbarred, fill_with_bots, join, leave, wish};
pub(crate) use settings::more_time;
pub(super) use settings::{adopt, configure};
pub(super) use start::{notify_of_failed_start, start};
