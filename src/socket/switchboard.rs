//! The open sockets, by whose they are: to limit them, and to hang up on a session that has ended.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use alibi_view::Message;
use tokio::sync::watch;

const PER_SESSION: usize = 32;
/// Spectators who are not signed in. A whole office may share one address.
const PER_ADDRESS: usize = 512;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Party {
    Session(String),
    Address(IpAddr),
}

/// Each open socket holds a receiver of its party's channel, on which nothing is ever sent.
#[derive(Clone, Default)]
pub struct Switchboard(Arc<Mutex<HashMap<Party, watch::Sender<()>>>>);

/// One socket's place on the switchboard, given back when dropped.
pub struct Plug {
    board: Switchboard,
    party: Party,
    line: Option<watch::Receiver<()>>,
}

impl Switchboard {
    pub(super) fn plug(&self, party: Party) -> Result<Plug, Message> {
        let most = if matches!(party, Party::Session(_)) { PER_SESSION } else { PER_ADDRESS };
        let mut parties = self.parties();
        let sender = parties.entry(party.clone()).or_default();
        if sender.receiver_count() >= most {
            return Err(Message::new("problem.too_many_sockets").with("most", most));
        }
        Ok(Plug { board: self.clone(), party, line: Some(sender.subscribe()) })
    }

    pub fn hang_up(&self, token: &str) {
        self.parties().remove(&Party::Session(token.to_owned()));
    }

    fn parties(&self) -> MutexGuard<'_, HashMap<Party, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Plug {
    pub async fn hung_up(&mut self) {
        if let Some(line) = &mut self.line {
            _ = line.changed().await;
        }
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        let mut parties = self.board.parties();
        self.line = None;
        if parties.get(&self.party).is_some_and(watch::Sender::is_closed) {
            parties.remove(&self.party);
        }
    }
}
