//! One city. [`City`] is what the journal and snapshots keep; its [`Desk`] decides what may happen to it.
//!
//! - The lasting state: `state`, with its parts `doorway` and `attendance`, and `timetable`, its calendar.
//! - The desk: `desk` stages and saves, `loading` reads, `rooms` holds the chat, and `verdicts` asks the throttles.
//! - The lobby: `requests` hands each request on, to `seating`, `door`, `invitees`, `hosting` and `start`.
//! - The game: `reading`, `play`, `steer`, `words`, `chat`, `orders`, `choices`, `bots`, `guide`, `absence` and `leaver`.
//! - The narrator: `announcements` and `forged_news`.
//! - Other browsers and other hosts: `seat_moves`, `seat_claims` and `stand_in`.
//! - What others learn: `view`, `sheets`, `watchers`, `herald`, `history`, `archive` and `oversight`.

mod absence;
mod announcements;
mod archive;
mod attendance;
mod bots;
mod chat;
mod choices;
mod desk;
mod door;
mod doorway;
mod forged_news;
mod guide;
mod herald;
mod history;
mod hosting;
mod invitees;
mod leaver;
mod loading;
mod orders;
mod oversight;
mod play;
mod reading;
mod requests;
mod rooms;
mod seat_claims;
mod seat_moves;
mod seating;
mod sheets;
mod stand_in;
mod start;
mod state;
mod steer;
mod timetable;
mod verdicts;
mod view;
mod watchers;
mod words;

pub(crate) use absence::Tenure;
pub(crate) use archive::{Archive, Pager};
pub(crate) use desk::Desk;
pub(crate) use invitees::Gathering;
pub(crate) use rooms::Room;
pub(crate) use seating::Pass;
pub(crate) use start::Stack;
pub(crate) use state::{City, Event, Mind};
pub(crate) use steer::Office;
pub(crate) use verdicts::Verdicts;
pub(crate) use watchers::{Edition, WatcherId};
