//! A finished game, one day or night at a time.

mod awards;
mod chats;
mod lanes;
mod ring;
mod sides;
mod stepper;

use std::sync::Arc;

use alibi_view::{Faction, Half, Part, Replay, RoleId, Seat, Turn};
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::query_signal_with_options};

use crate::{
    components::{turn_icon, turn_name},
    text::{Narrator, use_narrator},
};

/// The replay, and where the reader is in it.
#[derive(Clone, Copy)]
struct Reel {
    replay: StoredValue<Arc<Replay>>,
    narrator: Narrator,
    turn: RwSignal<Turn>,
    /// Whose screen is shown beside the truth.
    chosen: RwSignal<Seat>,
}

impl Reel {
    fn replay(self) -> Arc<Replay> {
        self.replay.get_value()
    }

    fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.replay().residents.len())
    }

    fn last(self) -> Turn {
        Turn(self.replay().story.parts.len().saturating_sub(1) as u16)
    }

    fn name(self, seat: Seat) -> String {
        self.replay().residents[seat.index()].name.clone()
    }

    /// As the turn opens. Past the last one, as the game ended.
    fn part(self, turn: Turn, seat: Seat) -> Part {
        let story = &self.replay().story;
        let fate = story.ending.fates[seat.index()];
        let ended = Part { role: fate.role, alive: fate.alive, cover: None };
        story.parts.get(usize::from(turn.0)).map_or(ended, |parts| parts[seat.index()])
    }

    fn dies_in(self, turn: Turn, seat: Seat) -> bool {
        self.part(turn, seat).alive && !self.part(turn.next(), seat).alive
    }

    fn faction(self, role: RoleId) -> Faction {
        self.replay().story.rulebook.role(role).map_or(Faction::TOWN, |card| card.team)
    }

    /// For `data-team`, which gives it its colour.
    fn colour(self, role: RoleId) -> String {
        self.faction(role).to_string()
    }

    fn half(self, turn: Turn) -> Half {
        turn.half(self.replay().story.rulebook.options.first_phase)
    }

    fn turn_name(self, turn: Turn) -> String {
        turn_name(turn, self.half(turn))
    }

    fn turn_icon(self, turn: Turn) -> &'static str {
        turn_icon(self.half(turn))
    }
}

/// A number that the address keeps, counted from 1, so that a link can lead to one moment.
fn in_address<T: Copy + Send + Sync + 'static>(
    name: &'static str,
    all: impl Iterator<Item = T>,
    usual: T,
    place: fn(T) -> u16,
) -> RwSignal<T> {
    let quietly = NavigateOptions { replace: true, scroll: false, ..NavigateOptions::default() };
    let (asked, keep) = query_signal_with_options::<u16>(name, quietly);
    let asked = asked.get_untracked();
    let value = RwSignal::new(all.into_iter().find(|&one| Some(place(one) + 1) == asked).unwrap_or(usual));
    Effect::watch(move || value.get(), move |&now, _, _| keep.set(Some(place(now) + 1)), false);
    value
}

#[component]
pub fn ReplayReel(replay: Arc<Replay>) -> impl IntoView {
    let star = replay.story.awards.first().and_then(|award| award.winners.first().copied());
    let turns = (0..replay.story.parts.len() as u16).map(Turn);
    let reel = Reel {
        narrator: use_narrator(),
        turn: in_address("turn", turns, Turn(0), |turn| turn.0),
        chosen: in_address("seat", Seat::all(replay.residents.len()), star.unwrap_or(Seat(0)), |seat| seat.0),
        replay: StoredValue::new(replay),
    };
    let theme = move || if reel.half(reel.turn.get()) == Half::Day { "day" } else { "night" };
    view! {
        <div class="reel" data-theme=theme>
            {stepper::stepper(reel)}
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
