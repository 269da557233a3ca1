//! A finished game's ending, built once and shared by all views.

use std::sync::{Arc, OnceLock};

use alibi_protocol::Ending;

#[derive(Clone, Debug, Default)]
pub struct EndingCache(OnceLock<Arc<Ending>>);

impl EndingCache {
    pub fn get_or_build(&self, build: impl FnOnce() -> Ending) -> Arc<Ending> {
        Arc::clone(self.0.get_or_init(|| Arc::new(build())))
    }
}

/// The ending follows from the rest of a game, so whether it has been built yet makes no two games differ.
impl PartialEq for EndingCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
