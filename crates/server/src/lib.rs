//! Everything with IO and no Leptos: accounts, cities, the clock and the store.
//!
//! [`Hall`] is the only way in. Each of its methods takes a [`Caller`] and checks what they may do. A change to a
//! city is made by that city's one task, committed to the journal, and only then acknowledged and shown.

mod accounts;
mod city;
mod clerks;
mod furnish;
mod hall;
mod invitations;
mod mail;
mod profile;
mod push;
mod rights;
mod secrets;
mod services;
mod store;
mod tidings;
mod time;
mod typed;
mod upkeep;
mod workshop;

pub mod admin;
pub mod calendar;
pub mod limits;

pub use accounts::Caller;
pub use admin::{Browse, Paged, spreadsheet};
pub use furnish::FURNISHED_PASSWORD;
pub use hall::{Config, Hall};
pub use invitations::{Listed, read_list};
pub use mail::{Postmark, Smtp};
pub use profile::Browser;
pub use push::PushServices;
pub use rights::{Credit, Grant, Pass, Rights, SignUp, SignUpMode, SignUpRule, reset_super_admin};
pub use services::Watch;
pub use store::{
    BackupError, Backups, Claim, FileFault, OpenError, Restored, Restoring, Schema, back_up, claim_database,
    describe_database, restore, sqlite_url,
};
pub use time::Time;
pub use upkeep::{BackupStatus, LATENESS_METRIC, Vitals};

use admin::Deed;

/// Every failure is a sentence for the person who asked. Causes that are not theirs to know go to the log.
pub type Outcome<T> = Result<T, alibi_protocol::Problem>;

fn refuse<T>(key: &str) -> Outcome<T> {
    Err(alibi_protocol::Message::new(key).into())
}

/// No lock here is held across a step that could leave its data half changed, so poison means nothing.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
