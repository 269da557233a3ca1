//! How the open pages of a session learn that it has ended.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::sync::lock;

const IMPERSONATING: &str = " in guise";

/// By the session's digest. A bell rings by being dropped. A session may have inherited a second one.
#[derive(Default)]
pub(crate) struct SessionEndSignals(Mutex<HashMap<String, Vec<watch::Sender<()>>>>);

fn impersonating(session: &str) -> String {
    format!("{session}{IMPERSONATING}")
}

fn is_heard(end_signals: &[watch::Sender<()>]) -> bool {
    end_signals.iter().any(|end_signal| !end_signal.is_closed())
}

impl SessionEndSignals {
    pub fn listen(&self, session: &str) -> watch::Receiver<()> {
        let mut end_signals = lock(&self.0);
        end_signals.entry(session.to_owned()).or_insert_with(|| vec![watch::Sender::default()])[0].subscribe()
    }

    /// For the pages that a session opens while it impersonates somebody.
    pub fn listen_while_impersonating(&self, session: &str) -> watch::Receiver<()> {
        self.listen(&impersonating(session))
    }

    pub fn signal_end(&self, session: &str) {
        lock(&self.0).remove(session);
        self.signal_end_of_impersonation(session);
    }

    pub fn signal_end_of_impersonation(&self, session: &str) {
        lock(&self.0).remove(&impersonating(session));
    }

    /// The same person has a new token, and their pages stay open.
    pub fn hand_over(&self, old: &str, new: &str) {
        let mut end_signals = lock(&self.0);
        if let Some(inherited) = end_signals.remove(old) {
            end_signals.entry(new.to_owned()).or_default().extend(inherited);
        }
    }

    /// The sessions that have a page open.
    pub fn sessions(&self) -> Vec<String> {
        lock(&self.0).keys().map(|key| key.trim_end_matches(IMPERSONATING).to_owned()).collect()
    }

    /// The sessions that have a page open as somebody else.
    pub fn impersonating(&self) -> Vec<String> {
        lock(&self.0).keys().filter_map(|key| key.strip_suffix(IMPERSONATING)).map(str::to_owned).collect()
    }

    /// The sessions that have a city open.
    pub fn heard(&self) -> Vec<String> {
        lock(&self.0)
            .iter()
            .filter(|(_, end_signals)| is_heard(end_signals))
            .map(|(session, _)| session.clone())
            .collect()
    }

    pub fn forget_unused(&self) {
        lock(&self.0).retain(|_, end_signals| is_heard(end_signals));
    }
}
