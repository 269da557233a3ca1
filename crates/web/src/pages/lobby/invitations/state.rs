//! A city's invitations, as last fetched.

use alibi_protocol::{CityId, Invitations, Progress};
use leptos::prelude::*;

use crate::{api::invitations, components::Call};

#[derive(Clone, Copy)]
pub struct InvitationsState {
    pub city: StoredValue<CityId>,
    /// `None` until the first answer.
    pub known: RwSignal<Option<Invitations>>,
    pub loading: Call,
}

impl InvitationsState {
    pub fn refresh(self) {
        self.loading.run(invitations(self.city.get_value()), move |known| self.known.set(Some(known)));
    }

    pub fn count(self, counts: fn(Progress) -> bool) -> usize {
        self.known.read().iter().flat_map(|known| &known.list).filter(|it| counts(it.progress)).count()
    }
}
