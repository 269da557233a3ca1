//! The sentences on a role's card.

use alibi_protocol::{CustomRole, Faction, Message, ParamId, Params, RoleId, Trait, Unit, modifiers};

use crate::Translator;

impl Translator<'_> {
    /// What a role does.
    pub fn about(&self, role: RoleId) -> String {
        self.custom_role(role.as_str()).map_or_else(|| self.text_about("role", role.as_str()), |it| self.describe(it))
    }

    /// What a custom role does: a sentence for its group, and one for each of its abilities and traits.
    pub fn describe(&self, role: &CustomRole) -> String {
        let mut sentences = Vec::new();
        match role.faction {
            Faction::MAFIA if !role.passives.contains(&Trait::Traitor) => {
                sentences.push(self.text_about("ability", "kill"));
            }
            Faction::CULT => sentences.push(self.text_about("team", "cult")),
            _ => {}
        }
        let abilities = role.abilities.iter().map(|id| ("ability", id.as_str()));
        for (group, id) in abilities.chain(role.passives.iter().map(|own| ("trait", own.as_str()))) {
            let sentence = self.text_about(group, id);
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        if sentences.is_empty() { self.text_about("ability", "vote") } else { sentences.join(" ") }
    }

    /// A sentence for each modifier that is on: as `set` has it, or else as the custom role does.
    pub fn modifiers(&self, set: &Params, role: Option<&CustomRole>) -> Vec<String> {
        let mut sentences = Vec::new();
        for spec in &modifiers::ALL {
            if let Some(&Some(value @ 1..)) = set.get(&spec.id).or_else(|| role?.modifiers.get(&spec.id)) {
                sentences.push(self.modifier(spec.id, spec.unit, value));
            }
        }
        sentences
    }

    /// A faction, by its place as the value of a parameter.
    pub fn faction_at(&self, place: u32) -> Option<String> {
        let faction = Faction::ALL.get((place as usize).checked_sub(1)?)?;
        Some(self.team(*faction).to_string())
    }

    fn modifier(&self, id: ParamId, unit: Unit, value: u32) -> String {
        let message = Message::new(&format!("param.{id}.about"));
        let message = match unit {
            Unit::Faction => message.with("faction", self.faction_at(value).unwrap_or_default()),
            _ => message.with("count", value),
        };
        self.say(&message).to_string()
    }

    fn text_about(&self, group: &str, id: &str) -> String {
        self.say(&Message::new(&format!("{group}.{id}.about"))).to_string()
    }
}
