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

/// Only the terms are stored. The rulebook is made from them, so that it follows the code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Terms", into = "Terms")]
pub(crate) struct Charter {
    pub players: usize,
    day_seconds: u32,
    night_seconds: u32,
    pub rulebook: Arc<Rulebook>,
}

#[derive(Serialize, Deserialize)]
struct Terms {
    players: usize,
    day_seconds: u32,
    night_seconds: u32,
    options: Options,
    mix: Mix,
}

impl From<Terms> for Charter {
    fn from(Terms { players, day_seconds, night_seconds, options, mix }: Terms) -> Self {
        let slots = mix.slots.iter().cloned().chain(mix.chances.iter().map(|chance| chance.role.into()));
        let slots: Vec<Slot> = slots.filter(|slot| Role::find(slot.role).is_some()).collect();
        let in_play = |id: RoleId| {
            id == RoleId::CITIZEN
                || slots.iter().any(|slot| slot.role == id || Role::of(slot.role).has(Tag::Brings(id)))
        };
        let rulebook = Rulebook {
            options,
            mix,
            roles: ROLES.iter().filter(|role| in_play(role.id)).map(Role::card).collect(),
            shapes: Kind::all().map(|kind| kind.shape(&options)).collect(),
            // The longest of them, so that the window says nothing about which Witch is alive.
            window_seconds: slots.iter().filter_map(|slot| *Role::params_of(slot).get(&WINDOW)?).max(),
        };
        Self { players, day_seconds, night_seconds, rulebook: Arc::new(rulebook) }
    }
}

impl From<Charter> for Terms {
    fn from(Charter { players, day_seconds, night_seconds, rulebook }: Charter) -> Self {
        Self { players, day_seconds, night_seconds, options: rulebook.options, mix: rulebook.mix.clone() }
    }
}

impl Charter {
    /// For a set-up with no faults.
    pub fn new(setup: &Setup, players: usize) -> Self {
        let Setup { options, day_seconds, night_seconds, .. } = *setup;
        Terms { players, day_seconds, night_seconds, options, mix: deal::mix(setup, players) }.into()
    }

    pub fn options(&self) -> &Options {
        &self.rulebook.options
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
