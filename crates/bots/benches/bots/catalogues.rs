//! Catalogues drawn at random, with roles that nobody has written a bot for.

use alibi_engine::{
    Catalogue,
    catalogue::{
        Ability, Attack, CatalogueFile, ChosenBy, Effect, Grant, Mark, Nights, Passive, Question, Reaction, Redirect,
        RoleData, Shield, Target, Uses, Who,
    },
};
use alibi_protocol::*;
use rand::RngExt;

use crate::random::{GameRng, one};

const ROLES: usize = 8;

/// The Citizen, plain mafia, the Zombie and some new roles. Every new one votes, so that any game of them can end.
pub fn any_catalogue(rng: &mut GameRng) -> Catalogue {
    let mut file = Catalogue::built_in().file();
    file.roles.retain(|role| ["citizen", "mafia", "zombie"].contains(&role.id.as_str()));
    let plain = file.roles.len();
    while file.roles.len() < plain + ROLES {
        let mut longer = file.clone();
        add_role(rng, &mut longer);
        if longer.errors().is_empty() {
            file = longer;
        }
    }
    Catalogue::new(file).unwrap()
}

fn add_role(rng: &mut GameRng, file: &mut CatalogueFile) {
    let sides = [(Faction::TOWN, Goal::Survive), (Faction::MAFIA, Goal::Parity)];
    let rivals = [(Faction::LONER, Goal::LastStanding), (Faction::new("cult"), Goal::Parity)];
    let (faction, goal) = one(rng, &[&sides[..1], &sides[..1], &sides, &sides, &rivals].concat());
    let in_team = rng.random_bool(if faction == Faction::MAFIA { 0.8 } else { 0.05 });
    let mut abilities: Vec<_> = ["vote"].into_iter().chain(in_team.then_some("kill")).map(AbilityId::new).collect();
    for _ in 0..rng.random_range(0..3) {
        if rng.random() {
            abilities.push(one(rng, &file.abilities).id);
        } else {
            let id = AbilityId::new(&format!("ability{}", file.abilities.len()));
            let mut visit = any_visit(rng, id);
            let next = Effect::Become { who: Who::Holder, role: one(rng, &file.roles).id };
            visit.effects.extend((visit.uses == Uses::Once && rng.random()).then_some(next));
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
        seems: rng.random_bool(0.15).then(|| one(rng, &[Faction::TOWN, Faction::MAFIA])),
        passives: passives.into_iter().filter(|&(_, chance)| rng.random_bool(chance)).map(|(it, _)| it).collect(),
        on_death: [Reaction::Succession, Reaction::KillsAttackers]
            .into_iter()
            .filter(|_| rng.random_bool(0.1))
            .collect(),
        changes: Vec::new(),
        dealt_as: None,
        custom: None,
        never_dealt: false,
        odds: None,
        suggested_from: None,
    });
}

/// An ability that is used by night.
fn any_visit(rng: &mut GameRng, id: AbilityId) -> Ability {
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
    let (target, effects) = match rng.random_bool(0.25) {
        true => (Target::TwoLiving, vec![Effect::Redirect(one(rng, &[Redirect::Swap, Redirect::Control]))]),
        false => {
            let effects = (0..rng.random_range(1..=2)).map(|_| one(rng, &on_one)).collect();
            (one(rng, &[Target::Living, Target::LivingOther]), effects)
        }
    };
    Ability {
        id,
        icon: "user".to_owned(),
        trigger: Trigger::Dawn,
        target,
        effects,
        chosen_by: ChosenBy::Holder,
        uses: one(rng, &[Uses::Uncounted, Uses::Unlimited, Uses::Limited(2), Uses::Once]),
        automatic: false,
        needs_true_team: false,
        nights: Nights::Any,
        replaces_kill: false,
    }
}
