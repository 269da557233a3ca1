//! One city. [`City`] is what the journal and snapshots keep; its [`Desk`] decides what may happen to it.

mod absence;
mod attendance;
mod bots;
mod chat;
mod desk;
mod door;
mod doorway;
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
mod requests;
mod rooms;
mod seating;
mod sheets;
mod start;
mod state;
mod steer;
mod timetable;
mod view;
mod watchers;

pub(crate) use desk::Desk;
pub(crate) use invitees::Gathering;
pub(crate) use rooms::Room;
pub(crate) use seating::Pass;
pub(crate) use start::Stack;
pub(crate) use state::{City, Event, Mind};
pub(crate) use steer::Office;
pub(crate) use watchers::{Edition, WatcherId};
