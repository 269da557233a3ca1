//! What a seat's modifiers, and the passives that match them, come to.

use alibi_protocol::{Faction, ParamId, modifiers::*};

/// Each is described in [`alibi_protocol::modifiers`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub odd_nights: bool,
    pub even_nights: bool,
    pub from_night: u32,
    pub self_target: bool,
    pub no_repeat: bool,
    pub unseen: bool,
    pub unstoppable: bool,
    pub only_on: Option<Faction>,
    pub weak: bool,
    pub linked: bool,
}

impl Modifiers {
    pub(super) fn read(value: impl Fn(ParamId) -> u32) -> Self {
        let is_on = |id| value(id) > 0;
        Self {
            odd_nights: is_on(ODD_NIGHTS),
            even_nights: is_on(EVEN_NIGHTS),
            from_night: value(FROM_NIGHT),
            self_target: is_on(SELF_TARGET),
            no_repeat: is_on(NO_REPEAT),
            unseen: is_on(UNSEEN),
            unstoppable: is_on(UNSTOPPABLE),
            only_on: (value(ONLY_ON) as usize).checked_sub(1).and_then(|at| Faction::ALL.get(at).copied()),
            weak: is_on(WEAK),
            linked: is_on(LINKED),
        }
    }

    /// Nights are counted from 1.
    pub fn allow_night(&self, number: u16) -> bool {
        let is_off = if number.is_multiple_of(2) { self.odd_nights } else { self.even_nights };
        !is_off && u32::from(number) >= self.from_night
    }
}
