//! How the open pages of a session learn that it has ended.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::lock;

/// By the session's digest. A bell rings by being dropped. A session may have inherited a second one.
#[derive(Default)]
pub(crate) struct Bells(Mutex<HashMap<String, Vec<watch::Sender<()>>>>);

const IN_GUISE: &str = " in guise";

fn in_guise(session: &str) -> String {
    format!("{session}{IN_GUISE}")
}

fn is_heard(bells: &[watch::Sender<()>]) -> bool {
    bells.iter().any(|bell| !bell.is_closed())
}

impl Bells {
    pub fn listen(&self, session: &str) -> watch::Receiver<()> {
        let mut bells = lock(&self.0);
        bells.entry(session.to_owned()).or_insert_with(|| vec![watch::Sender::default()])[0].subscribe()
    }

    /// For the pages that a session opens while it impersonates somebody.
    pub fn listen_in_guise(&self, session: &str) -> watch::Receiver<()> {
        self.listen(&in_guise(session))
    }

    pub fn ring(&self, session: &str) {
        lock(&self.0).remove(session);
        self.ring_guise(session);
    }

    pub fn ring_guise(&self, session: &str) {
        lock(&self.0).remove(&in_guise(session));
    }

    /// The same person has a new token, and their pages stay open.
    pub fn hand_over(&self, old: &str, new: &str) {
        let mut bells = lock(&self.0);
        if let Some(inherited) = bells.remove(old) {
            bells.entry(new.to_owned()).or_default().extend(inherited);
        }
    }

    /// The sessions that have a page open.
    pub fn sessions(&self) -> Vec<String> {
        lock(&self.0).keys().map(|key| key.trim_end_matches(IN_GUISE).to_owned()).collect()
    }

    /// The sessions that have a page open as somebody else.
    pub fn in_guise(&self) -> Vec<String> {
        lock(&self.0).keys().filter_map(|key| key.strip_suffix(IN_GUISE)).map(str::to_owned).collect()
    }

    /// The sessions that have a city open.
    pub fn heard(&self) -> Vec<String> {
        lock(&self.0).iter().filter(|(_, bells)| is_heard(bells)).map(|(session, _)| session.clone()).collect()
    }

    pub fn forget_the_unheard(&self) {
        lock(&self.0).retain(|_, bells| is_heard(bells));
    }
}
