//! A finished game, one day or night at a time.

mod awards;
mod chats;
mod lanes;
mod ring;
mod sides;
mod stepper;

use std::sync::Arc;

use alibi_protocol::{
    Aspect, Details, Faction, Half, Part, ReplayAccess, ReplayOutline, ReplayTurn, RoleId, Seat, Turn,
};
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::query_signal_with_options};

use super::{
    draw::when,
    effects::on_change,
    ending::more::{NextPage, more},
};
use crate::{
    api,
    components::{Call, ProblemLine, turn_icon, turn_name},
    text::{Narrator, t, use_narrator},
};

/// The replay, and where the reader is in it.
#[derive(Clone, Copy)]
struct Reel {
    ticket: StoredValue<ReplayAccess>,
    replay: StoredValue<Arc<ReplayOutline>>,
    narrator: Narrator,
    /// The turn that was asked for.
    turn: RwSignal<Turn>,
    /// Whose screen was asked for, beside the truth.
    chosen: RwSignal<Seat>,
    /// What is on show. It follows those two as soon as it has been fetched.
    step: RwSignal<Arc<ReplayTurn>>,
    shown: Memo<Turn>,
    /// Its details, with every page that has been fetched.
    truth: RwSignal<Details>,
    seen: RwSignal<Details>,
    chats: RwSignal<Details>,
}

impl Reel {
    fn replay(self) -> Arc<ReplayOutline> {
        self.replay.get_value()
    }

    fn show(self, step: ReplayTurn) {
        if step.turn != self.shown.get_untracked() {
            self.truth.set(step.truth.clone());
            self.chats.set(step.chats.clone().unwrap_or_default());
        }
        self.seen.set(step.seen.clone());
        self.step.set(Arc::new(step));
    }

    fn more(self, details: RwSignal<Details>, aspect: fn(Seat) -> Aspect) -> AnyView {
        let fetch = move |from: u32| -> NextPage {
            let step = self.step.get_untracked();
            Box::pin(api::replay_details(self.ticket.get_value(), step.turn, aspect(step.seat), from))
        };
        more(details, Callback::new(fetch))
    }

    fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.replay().residents.len())
    }

    fn last(self) -> Turn {
        self.replay().ending.last_turn
    }

    fn name(self, seat: Seat) -> String {
        self.replay().residents[seat.index()].name.clone()
    }

    /// As the turn on show opens.
    fn part(self, seat: Seat) -> Part {
        self.step.read_untracked().before[seat.index()]
    }

    /// As it ends.
    fn part_after(self, seat: Seat) -> Part {
        self.step.read_untracked().after[seat.index()]
    }

    fn faction(self, role: RoleId) -> Faction {
        self.replay().rulebook.role(role).map_or(Faction::TOWN, |card| card.team)
    }

    /// For `data-team`, which gives it its colour.
    fn colour(self, role: RoleId) -> String {
        self.faction(role).to_string()
    }

    fn half(self, turn: Turn) -> Half {
        turn.half(self.replay().rulebook.options.first_phase)
    }

    fn turn_name(self, turn: Turn) -> String {
        turn_name(turn, self.half(turn))
    }

    fn turn_icon(self, turn: Turn) -> &'static str {
        turn_icon(self.half(turn))
    }
}

/// A number that the address keeps, counted from 1, so that a link can lead to one moment.
fn keep_in_address(name: &'static str, place: Signal<u16>) {
    let quietly = NavigateOptions { replace: true, scroll: false, ..NavigateOptions::default() };
    let (_, keep) = query_signal_with_options::<u16>(name, quietly);
    on_change(move || _ = place.get(), move || keep.set(Some(place.get_untracked() + 1)));
}

/// Fetches whatever the reader asks for, and says so if that fails.
fn follow(reel: Reel) -> AnyView {
    let call = Call::new();
    let asked = move || (reel.turn.get_untracked(), reel.chosen.get_untracked());
    let fetch = move || {
        let (turn, seat) = asked();
        call.run(api::replay_turn(reel.ticket.get_value(), turn, seat), move |step| {
            // Replies may overtake each other.
            if asked() == (turn, seat) {
                reel.show(step);
            }
        });
    };
    on_change(move || _ = (reel.turn.get(), reel.chosen.get()), fetch);
    let failure = move || {
        view! {
            <div class="row reel-failure">
                <ProblemLine call />
                <button type="button" class="button" on:click=move |_| fetch()>{t("ui.site.retry")}</button>
            </div>
        }
        .into_any()
    };
    when(move || call.problem.read().is_some(), failure)
}

#[component]
pub fn ReplayReel(ticket: ReplayAccess, replay: Arc<ReplayOutline>, first: Arc<ReplayTurn>) -> impl IntoView {
    let step = RwSignal::new(Arc::clone(&first));
    let reel = Reel {
        ticket: StoredValue::new(ticket),
        replay: StoredValue::new(replay),
        narrator: use_narrator(),
        turn: RwSignal::new(first.turn),
        chosen: RwSignal::new(first.seat),
        step,
        shown: Memo::new(move |_| step.read().turn),
        truth: RwSignal::new(first.truth.clone()),
        seen: RwSignal::new(first.seen.clone()),
        chats: RwSignal::new(first.chats.clone().unwrap_or_default()),
    };
    keep_in_address("turn", Signal::derive(move || reel.turn.get().0));
    keep_in_address("seat", Signal::derive(move || reel.chosen.get().0));
    let theme = move || if reel.half(reel.shown.get()) == Half::Day { "day" } else { "night" };
    view! {
        <div class="reel" data-theme=theme>
            {stepper::stepper(reel)}
            {follow(reel)}
            <div class="reel-stage">
                {ring::scene(reel)}
                {sides::truth(reel)}
                {sides::seen(reel)}
            </div>
            {chats::chats(reel)}
        </div>
        {awards::awards(reel)}
        {lanes::lanes(reel)}
    }
}
