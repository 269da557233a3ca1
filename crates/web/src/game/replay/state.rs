//! The replay, and where the reader is in it.

use std::sync::Arc;

use alibi_protocol::{
    Aspect, Details, Faction, Half, Part, ReplayAccess, ReplayOutline, ReplayTurn, RoleId, Seat, Turn,
};
use leptos::prelude::*;

use crate::{
    api,
    components::{turn_icon, turn_name},
    game::ending::more::{NextPage, more},
    text::Narrator,
};

/// The replay, and where the reader is in it.
#[derive(Clone, Copy)]
pub struct ReplayState {
    pub ticket: StoredValue<ReplayAccess>,
    pub replay: StoredValue<Arc<ReplayOutline>>,
    pub narrator: Narrator,
    /// The turn that was asked for.
    pub turn: RwSignal<Turn>,
    /// Whose screen was asked for, beside the truth.
    pub chosen: RwSignal<Seat>,
    /// The displayed turn. It follows `turn` and `chosen` once it has been fetched.
    pub step: RwSignal<Arc<ReplayTurn>>,
    pub shown: Memo<Turn>,
    /// Its details, with every page that has been fetched.
    pub truth: RwSignal<Details>,
    pub seen: RwSignal<Details>,
    pub chats: RwSignal<Details>,
}

impl ReplayState {
    pub fn replay(self) -> Arc<ReplayOutline> {
        self.replay.get_value()
    }

    pub fn show(self, step: ReplayTurn) {
        if step.turn != self.shown.get_untracked() {
            self.truth.set(step.truth.clone());
            self.chats.set(step.chats.clone().unwrap_or_default());
        }
        self.seen.set(step.seen.clone());
        self.step.set(Arc::new(step));
    }

    pub fn more(self, details: RwSignal<Details>, aspect: fn(Seat) -> Aspect) -> AnyView {
        let fetch = move |from: u32| -> NextPage {
            let step = self.step.get_untracked();
            Box::pin(api::replay_details(self.ticket.get_value(), step.turn, aspect(step.seat), from))
        };
        more(details, Callback::new(fetch))
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.replay().residents.len())
    }

    pub fn last(self) -> Turn {
        self.replay().ending.last_turn
    }

    pub fn name(self, seat: Seat) -> String {
        self.replay().residents[seat.index()].name.clone()
    }

    pub fn face(self, seat: Seat) -> alibi_protocol::Face {
        self.replay().residents[seat.index()].face
    }

    /// The seat's state at the start of the displayed turn.
    pub fn part(self, seat: Seat) -> Part {
        self.step.read_untracked().before[seat.index()]
    }

    /// The seat's state at the end of the displayed turn.
    pub fn part_after(self, seat: Seat) -> Part {
        self.step.read_untracked().after[seat.index()]
    }

    fn faction(self, role: RoleId) -> Faction {
        self.replay().rulebook.role(role).map_or(Faction::TOWN, |card| card.team)
    }

    /// For `data-team`, which gives it its colour.
    pub fn colour(self, role: RoleId) -> String {
        self.faction(role).to_string()
    }

    pub fn half(self, turn: Turn) -> Half {
        turn.half(self.replay().rulebook.options.first_phase)
    }

    pub fn turn_name(self, turn: Turn) -> String {
        turn_name(turn, self.half(turn))
    }

    pub fn turn_icon(self, turn: Turn) -> &'static str {
        turn_icon(self.half(turn))
    }
}
