//! Who may hear and say what. The lines themselves are kept outside the game.

use alibi_protocol::{Channel, Phase, Refusal, Seat};

use crate::{game::Game, phone::WordMatch};

/// A channel that a viewer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChannelAccess {
    pub channel: Channel,
    pub needs_word: bool,
    /// Why the viewer cannot post.
    pub silenced: Option<Refusal>,
}

/// Whether a seat has the team's real chat, or a notebook. It must never be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamAccess {
    pub hears: bool,
    pub is_heard: bool,
}

impl Game {
    /// `None` is a spectator. The groups are those of the role that `word` opens, or without one, of the role on show.
    pub fn channels(&self, viewer: Option<Seat>, word: Option<&str>) -> Vec<ChannelAccess> {
        let open = |channel, silenced| ChannelAccess { channel, needs_word: false, silenced };
        let Some(seat) = viewer.filter(|&seat| self.state.known(seat).is_ok()) else {
            return vec![open(Channel::City, Some(Refusal::NotYourChannel))];
        };
        let options = self.state.options();
        let dead = (!self.publicly_alive(seat) && !self.is_over()).then_some(Refusal::YouAreDead);
        let asleep = matches!(self.clock().phase, Phase::Night | Phase::Window) && !options.night_talk;
        let mut channels = vec![open(Channel::City, dead.or(asleep.then_some(Refusal::CitySleeps)))];
        let role = word.map_or(self.assumed(seat), |word| self.role_behind(seat, word));
        // With covers on the dead may write, since somebody who was revived in secret must look like them.
        let of_group = |&channel| ChannelAccess {
            channel,
            needs_word: options.covers,
            silenced: dead.filter(|_| !options.covers),
        };
        channels.extend(self.catalogue().role(role).groups.iter().map(of_group));
        // Where revival is possible the dead have no channel, since its secrets would come back with the revived.
        if !self.publicly_alive(seat) && self.catalogue().risen().is_none() {
            channels.push(open(Channel::Dead, None));
        }
        channels
    }

    /// `word` is a digest.
    pub fn team_access(&self, seat: Seat, word: Option<&str>) -> TeamAccess {
        if self.state.known(seat).is_err() {
            return TeamAccess { hears: false, is_heard: false };
        }
        let is_own = word.is_some_and(|word| self.phone(seat).words.opens(word) == WordMatch::True);
        let hears = self.state.role(seat).is_in_team() && (is_own || !self.has_covers());
        TeamAccess { hears, is_heard: hears && (self.state.resident(seat).alive || self.is_over()) }
    }
}
