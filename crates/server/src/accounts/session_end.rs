//! How the open pages of a session learn that it has ended.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::sync::lock;

/// This is appended to a session's digest, to make the key for the pages that it opens as somebody else.
const IMPERSONATING: &str = " impersonating";

/// The channels that open pages listen on, by session digest. Dropping a sender signals the end. A session has several
/// senders if it has taken over the pages of an older one.
#[derive(Default)]
pub(crate) struct SessionEndSignals(Mutex<HashMap<String, Vec<watch::Sender<()>>>>);

impl SessionEndSignals {
    pub fn listen(&self, session: &str) -> watch::Receiver<()> {
        let mut end_signals = lock(&self.0);
        end_signals.entry(session.to_owned()).or_insert_with(|| vec![watch::Sender::default()])[0].subscribe()
    }

    /// Listens for a page that a session opens while it impersonates somebody.
    pub fn listen_while_impersonating(&self, session: &str) -> watch::Receiver<()> {
        self.listen(&impersonation_key(session))
    }

    pub fn signal_end(&self, session: &str) {
        lock(&self.0).remove(session);
        self.signal_end_of_impersonation(session);
    }

    pub fn signal_end_of_impersonation(&self, session: &str) {
        lock(&self.0).remove(&impersonation_key(session));
    }

    /// Keeps a person's pages open when their session gets a new token.
    pub fn transfer(&self, old: &str, new: &str) {
        let mut end_signals = lock(&self.0);
        if let Some(inherited) = end_signals.remove(old) {
            end_signals.entry(new.to_owned()).or_default().extend(inherited);
        }
    }

    /// Lists the sessions that have opened a page. Some may have closed it since [`Self::forget_unused`] last ran.
    pub fn sessions(&self) -> Vec<String> {
        lock(&self.0).keys().map(|key| key.trim_end_matches(IMPERSONATING).to_owned()).collect()
    }

    /// Lists the sessions that have opened a page as somebody else.
    pub fn impersonating(&self) -> Vec<String> {
        lock(&self.0).keys().filter_map(|key| key.strip_suffix(IMPERSONATING)).map(str::to_owned).collect()
    }

    /// Lists the sessions that have a city open right now.
    pub fn with_open_pages(&self) -> Vec<String> {
        lock(&self.0)
            .iter()
            .filter(|(_, end_signals)| has_listener(end_signals))
            .map(|(session, _)| session.clone())
            .collect()
    }

    pub fn forget_unused(&self) {
        lock(&self.0).retain(|_, end_signals| has_listener(end_signals));
    }
}

fn has_listener(end_signals: &[watch::Sender<()>]) -> bool {
    end_signals.iter().any(|end_signal| !end_signal.is_closed())
}

fn impersonation_key(session: &str) -> String {
    format!("{session}{IMPERSONATING}")
}
