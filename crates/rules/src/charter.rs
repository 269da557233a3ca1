//! The terms of one game: public, and fixed from its start.

use std::sync::Arc;

use alibi_view::{Half, Millis, Mix, Options, RoleId, Rulebook, Seat, Setup, Slot, Turn};
use serde::{Deserialize, Serialize};

use crate::{
    ability::Ability,
    deal,
    kind::Kind,
    role::{Role, Tag},
    roles::{ROLES, save::WINDOW},
};

/// The Witch's window on a schedule, unless her seat says otherwise.
const SCHEDULED_WINDOW_SECONDS: u32 = 30 * 60;

/// Only the terms are stored. The rulebook is made from them, so that it follows the code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Terms", into = "Terms")]
pub(crate) struct Charter {
    pub players: usize,
    day_seconds: u32,
    night_seconds: u32,
    shortest_night: Option<u32>,
    pub rulebook: Arc<Rulebook>,
    /// A simulation, in which nobody will read the record or look under a cover. It is never stored.
    pub unseen: bool,
}

#[derive(Serialize, Deserialize)]
struct Terms {
    players: usize,
    day_seconds: u32,
    night_seconds: u32,
    /// In seconds. Set when the city is on a schedule.
    shortest_night: Option<u32>,
    options: Options,
    mix: Mix,
}

impl From<Terms> for Charter {
    fn from(Terms { players, day_seconds, night_seconds, shortest_night, options, mix }: Terms) -> Self {
        let slots = mix.slots.iter().cloned().chain(mix.chances.iter().map(|chance| chance.role.into()));
        let slots: Vec<Slot> = slots.filter(|slot| Role::find(slot.role).is_some()).collect();
        let in_play = |id: RoleId| {
            id == RoleId::CITIZEN
                || slots.iter().any(|slot| slot.role == id || Role::of(slot.role).has(Tag::Brings(id)))
        };
        // The longest of them, so that the window says nothing about which Witch is alive.
        let window_seconds = slots.iter().filter_map(|slot| window_of(slot, shortest_night)).max();
        let mut rulebook = Rulebook {
            options,
            mix,
            roles: ROLES.iter().filter(|role| in_play(role.id)).map(Role::card).collect(),
            shapes: Kind::all().map(|kind| kind.shape(&options)).collect(),
            window_seconds,
            scheduled: shortest_night.is_some(),
        };
        let specs = rulebook.roles.iter_mut().flat_map(|card| &mut card.params);
        specs
            .filter(|spec| spec.id == WINDOW && shortest_night.is_some())
            .for_each(|spec| spec.default = window_seconds);
        Self { players, day_seconds, night_seconds, shortest_night, rulebook: Arc::new(rulebook), unseen: false }
    }
}

/// On a schedule the window is a part of the night, and takes at most half of it.
fn window_of(slot: &Slot, shortest_night: Option<u32>) -> Option<u32> {
    let own = (*Role::params_of(slot).get(&WINDOW)?)?;
    let Some(night) = shortest_night else { return Some(own) };
    Some(if slot.params.contains_key(&WINDOW) { own } else { SCHEDULED_WINDOW_SECONDS }.min(night / 2))
}

/// The window with which every night of such a game would end.
pub fn window_seconds(setup: &Setup, players: usize) -> Option<u32> {
    Charter::new(setup, players).rulebook.window_seconds
}

impl From<Charter> for Terms {
    fn from(Charter { players, day_seconds, night_seconds, shortest_night, rulebook, .. }: Charter) -> Self {
        Self {
            players,
            day_seconds,
            night_seconds,
            shortest_night,
            options: rulebook.options,
            mix: rulebook.mix.clone(),
        }
    }
}

impl Charter {
    /// For a set-up with no faults.
    pub fn new(setup: &Setup, players: usize) -> Self {
        let Setup { options, day_seconds, night_seconds, .. } = *setup;
        let shortest_night = setup.schedule.as_ref().map(|schedule| schedule.shortest_seconds(Half::Night));
        Terms { players, day_seconds, night_seconds, shortest_night, options, mix: deal::mix(setup, players) }.into()
    }

    /// The same city, in which these roles might have been dealt too.
    pub fn with_undealt(self, roles: &[RoleId]) -> Self {
        let mut terms = Terms::from(self);
        terms.mix.chances.extend(roles.iter().map(|&role| alibi_view::Chance { role, percent: 0 }));
        terms.into()
    }

    pub fn options(&self) -> &Options {
        &self.rulebook.options
    }

    /// Whether anything has to be made up for covers.
    pub fn pretends(&self) -> bool {
        self.options().covers && !self.unseen
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players)
    }

    /// The roles of the city.
    pub fn roles(&self) -> impl Iterator<Item = &'static Role> {
        self.rulebook.roles.iter().map(|card| Role::of(card.id))
    }

    pub fn role(&self, id: RoleId) -> Option<&'static Role> {
        self.rulebook.role(id).map(|card| Role::of(card.id))
    }

    pub fn has(&self, ability: &Ability) -> bool {
        self.rulebook.roles.iter().any(|card| card.abilities.contains(&ability.id))
    }

    pub fn half(&self, turn: Turn) -> Half {
        turn.half(self.options().first_phase)
    }

    pub fn length(&self, half: Half) -> Millis {
        millis(if half == Half::Day { self.day_seconds } else { self.night_seconds })
    }
}

pub(crate) fn millis(seconds: u32) -> Millis {
    Millis::from(seconds) * 1000
}
