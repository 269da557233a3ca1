//! Who may hear and say what. The lines themselves are kept outside the game.

use alibi_view::{Channel, Phase, Refusal, Seat, Team};

use super::Game;
use crate::{role::Role, roles::revive::REVIVE};

/// A channel that a viewer has. With covers on it follows from public facts and the assumed role alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub channel: Channel,
    pub needs_word: bool,
    /// Why the viewer cannot post.
    pub silenced: Option<Refusal>,
}

/// What lies behind a seat's team panel. It must never be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamAccess {
    pub hears: bool,
    pub is_heard: bool,
}

impl Game {
    /// `None` is a spectator.
    pub fn channels(&self, viewer: Option<Seat>) -> Vec<Access> {
        let open = |channel, silenced| Access { channel, needs_word: false, silenced };
        let Some(seat) = viewer.filter(|&seat| self.known(seat).is_ok()) else {
            return vec![open(Channel::City, Some(Refusal::NotYourChannel))];
        };
        let (options, over) = (self.options(), self.is_over());
        let dead = (!self.publicly_alive(seat) && !over).then_some(Refusal::YouAreDead);
        let asleep = matches!(self.clock.phase, Phase::Night | Phase::Window) && !options.night_talk;
        let mut channels = vec![open(Channel::City, dead.or(asleep.then_some(Refusal::CitySleeps)))];
        if Role::of(self.assumed(seat)).team == Team::Mafia {
            // With covers on the dead may write, since a hidden Zombie must look like them.
            let silenced = dead.filter(|_| !options.covers);
            channels.push(Access { channel: Channel::Team, needs_word: options.covers, silenced });
        }
        // Whoever rose would bring the secrets of the dead back with them.
        if !self.publicly_alive(seat) && !self.charter.has(&REVIVE) {
            channels.push(open(Channel::Dead, None));
        }
        channels
    }

    pub fn team_access(&self, seat: Seat, word: Option<&str>) -> TeamAccess {
        let Some(resident) = self.residents.get(seat.index()) else {
            return TeamAccess { hears: false, is_heard: false };
        };
        let hears = if self.options().covers {
            resident.words.iter().any(|known| Some(known.as_str()) == word)
        } else {
            self.role(seat).team == Team::Mafia
        };
        TeamAccess { hears, is_heard: hears && (resident.alive || self.is_over()) }
    }
}
