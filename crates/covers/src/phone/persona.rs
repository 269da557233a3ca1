//! What a phone holds under one role.

use std::collections::BTreeMap;

use alibi_engine::{
    LastUse,
    catalogue::{Ability, Role},
    history::When,
    results::insert_in_order,
};
use alibi_protocol::{AbilityId, Choice, Entry, Params, Seat, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Persona {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub params: Params,
    /// The uses left of the abilities that have a limit, as the game counts them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub uses: BTreeMap<AbilityId, u32>,
    /// Those on display instead. `None` is unlimited.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub forged_uses: BTreeMap<AbilityId, Option<u32>>,
    /// The results that the game delivered. New made-up results must agree with these, and ignore forgeries. Otherwise
    /// an accuser could plant an answer, ask again, and know a true holder by the difference.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub told: Vec<Entry>,
    /// The results on display instead, once one has been forged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forged: Option<Vec<Entry>>,
    /// The turns whose results constrain later ones only by what they prove, and not by what they suggest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excused: Vec<Turn>,
    /// The results up to this turn may have been seen, so they change only if the news contradicts them. No screen
    /// shows this.
    #[serde(skip_serializing_if = "is_first")]
    pub seen_until: Turn,
    /// When the seat took on the role, truly or in its made-up history, if it was not dealt. Earlier results constrain
    /// nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<When>,
    /// The role was the seat's own until then, so the game leaves those results alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub true_until: Option<When>,
    /// The list of a group, for a role that knows one and is not in the team. It is true or made up, and in seat order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub list: Vec<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forged_list: Option<Vec<Seat>>,
    /// Kept only for abilities whose next use depends on it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub last_uses: BTreeMap<AbilityId, LastUse>,
}

fn is_first(turn: &Turn) -> bool {
    turn.0 == 0
}

impl Persona {
    pub fn new(role: &Role, set: &Params) -> Self {
        let mut persona = Self { params: role.params_with(set), ..Self::default() };
        persona.renew_uses(role);
        persona
    }

    pub fn renew_uses(&mut self, role: &Role) {
        self.uses = role.abilities().filter_map(|ability| Some((ability.id, ability.limit(&self.params)?))).collect();
        self.forged_uses.clear();
    }

    /// The private results on display.
    pub fn feed(&self) -> &[Entry] {
        self.forged.as_ref().unwrap_or(&self.told)
    }

    pub fn feed_to_forge(&mut self) -> &mut Vec<Entry> {
        self.forged.get_or_insert_with(|| self.told.clone())
    }

    pub fn mark_seen(&mut self, turn: Turn) {
        // Turn 0 would mean that nothing was seen, though a list or a quarry is there from the deal.
        let has_something = !self.told.is_empty() || !self.list.is_empty();
        self.seen_until = self.seen_until.max(turn).max(Turn(has_something.into()));
    }

    /// Whether nobody can have looked at what it was given at the deal.
    pub fn is_unseen(&self) -> bool {
        is_first(&self.seen_until) && self.true_until.is_none()
    }

    /// The uses on display. `None` is unlimited.
    pub fn shown_uses(&self, ability: AbilityId) -> Option<u32> {
        self.forged_uses.get(&ability).copied().unwrap_or_else(|| self.uses.get(&ability).copied())
    }

    /// Whether it fires without being submitted. Forged uses do not affect this.
    pub fn is_automatic(&self, ability: &Ability) -> bool {
        ability.automatic && !self.uses.contains_key(&ability.id)
    }

    /// A result arrives, true or made up.
    pub fn receive(&mut self, entry: Entry) {
        self.forged.iter_mut().for_each(|feed| insert_in_order(feed, entry.clone()));
        insert_in_order(&mut self.told, entry);
    }

    /// Takes back a made-up result, and gives another in its place. What was forged in its place stays.
    pub fn replace(&mut self, old: &Entry, new: Option<Entry>) {
        for feed in [&mut self.told].into_iter().chain(&mut self.forged) {
            if let Some(at) = feed.iter().position(|entry| entry == old) {
                feed.remove(at);
                new.iter().for_each(|new| insert_in_order(feed, new.clone()));
            }
        }
    }

    /// Whether an ability's next use depends on its last.
    pub fn remembers(&self, role: &Role, ability: &Ability) -> bool {
        ability.nights == alibi_engine::catalogue::Nights::NotRunning
            || (ability.is_own_by_night() && role.modifiers(&self.params).no_repeat)
    }

    pub fn note_use(&mut self, role: &Role, ability: &Ability, night: Turn, named: &Choice) {
        if self.remembers(role, ability) {
            self.last_uses.insert(ability.id, LastUse { night, targets: named.targets().to_vec() });
        }
    }

    /// They lack the team's second kill, which is the whole phone's.
    pub fn terms(&self, role: &Role, ability: AbilityId) -> alibi_engine::Terms<'_> {
        alibi_engine::Terms {
            modifiers: role.modifiers(&self.params),
            last_use: self.last_uses.get(&ability),
            second_kill: None,
        }
    }

    pub fn spend(&mut self, ability: AbilityId) {
        self.uses.get_mut(&ability).into_iter().for_each(|uses| *uses = uses.saturating_sub(1));
        self.spend_forged(ability);
    }

    pub fn spend_forged(&mut self, ability: AbilityId) {
        self.forged_uses.get_mut(&ability).into_iter().flatten().for_each(|uses| *uses = uses.saturating_sub(1));
    }

    pub fn drop_forgeries(&mut self) {
        (self.forged, self.forged_list) = (None, None);
        self.forged_uses.clear();
    }
}
