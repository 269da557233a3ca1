//! Catalogues drawn at random, with roles that nobody has written a bot for.

use alibi_engine::{
    Catalogue,
    catalogue::{
        Ability, Attack, CatalogueFile, ChosenBy, Effect, Grant, Mark, Passive, Question, Reaction, Redirect, RoleData,
        Shield, Target, Uses, Who,
    },
};
use alibi_protocol::*;
use rand::RngExt;

use crate::dice::{Dice, one};

const ROLES: usize = 8;

/// The Citizen, plain mafia, the Zombie and some new roles. Every new one votes, so that any game of them can end.
pub fn any_catalogue(dice: &mut Dice) -> Catalogue {
    let mut file = Catalogue::built_in().file();
    file.roles.retain(|role| ["citizen", "mafia", "zombie"].contains(&role.id.as_str()));
    let plain = file.roles.len();
    while file.roles.len() < plain + ROLES {
        let mut longer = file.clone();
        add_role(dice, &mut longer);
        if longer.flaws().is_empty() {
            file = longer;
        }
    }
    Catalogue::new(file).unwrap()
}

fn add_role(dice: &mut Dice, file: &mut CatalogueFile) {
    let sides = [(Faction::TOWN, Goal::Survive), (Faction::MAFIA, Goal::Parity)];
    let rivals = [(Faction::LONER, Goal::LastStanding), (Faction::new("cult"), Goal::Parity)];
    let (faction, goal) = one(dice, &[&sides[..1], &sides[..1], &sides, &sides, &rivals].concat());
    let in_team = dice.random_bool(if faction == Faction::MAFIA { 0.8 } else { 0.05 });
    let mut abilities: Vec<_> = ["vote"].into_iter().chain(in_team.then_some("kill")).map(AbilityId::new).collect();
    for _ in 0..dice.random_range(0..3) {
        if dice.random() {
            abilities.push(one(dice, &file.abilities).id);
        } else {
            let id = AbilityId::new(&format!("ability{}", file.abilities.len()));
            let mut visit = any_visit(dice, id);
            let next = Effect::Become { who: Who::Holder, role: one(dice, &file.roles).id };
            visit.effects.extend((visit.uses == Uses::Once && dice.random()).then_some(next));
            file.abilities.push(visit);
            abilities.push(id);
        }
    }
    let passives =
        [(Passive::KnowsTeam, if in_team { 0.8 } else { 0.0 }), (Passive::ManyVotes, 0.1), (Passive::Armour, 0.1)];
    file.roles.push(RoleData {
        id: RoleId::new(&format!("role{}", file.roles.len())),
        icon: "user".to_owned(),
        faction,
        goal,
        abilities,
        groups: Vec::from_iter(in_team.then_some(Channel::Team)),
        seems: dice.random_bool(0.15).then(|| one(dice, &[Faction::TOWN, Faction::MAFIA])),
        passives: passives.into_iter().filter(|&(_, chance)| dice.random_bool(chance)).map(|(it, _)| it).collect(),
        on_death: [Reaction::Succession, Reaction::KillsAttackers]
            .into_iter()
            .filter(|_| dice.random_bool(0.1))
            .collect(),
        never_dealt: false,
        odds: None,
        suggested_from: None,
    });
}

/// An ability that is used by night.
fn any_visit(dice: &mut Dice, id: AbilityId) -> Ability {
    let questions = [Question::Saved, Question::SeemsMafia, Question::VotedToKill, Question::Role, Question::Visited];
    let others = [
        Effect::Attack(Attack::Night),
        Effect::Shield(Shield::Target),
        Effect::Block,
        Effect::Mark(Mark::Seems(Faction::MAFIA)),
        Effect::Mark(Mark::Seems(Faction::TOWN)),
        Effect::Grant(Grant::Armour),
    ];
    let on_one = [&questions.map(Effect::Learn)[..], &others].concat();
    let (target, effects) = match dice.random_bool(0.25) {
        true => (Target::TwoLiving, vec![Effect::Redirect(one(dice, &[Redirect::Swap, Redirect::Control]))]),
        false => {
            let effects = (0..dice.random_range(1..=2)).map(|_| one(dice, &on_one)).collect();
            (one(dice, &[Target::Living, Target::LivingOther]), effects)
        }
    };
    Ability {
        id,
        icon: "user".to_owned(),
        trigger: Trigger::Dawn,
        target,
        effects,
        chosen_by: ChosenBy::Holder,
        uses: one(dice, &[Uses::Uncounted, Uses::Unlimited, Uses::Limited(2), Uses::Once]),
        automatic: false,
        needs_true_team: false,
    }
}
