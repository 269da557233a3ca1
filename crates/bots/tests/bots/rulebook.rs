//! What is easily forgotten when a role or an ability is added.

use std::collections::BTreeSet;

use alibi_covers::Game;
use alibi_engine::cards;
use alibi_protocol::*;

use crate::support::{slots, words};

#[test]
fn every_role_ability_parameter_and_result_has_its_words() {
    let dealt: Vec<_> = cards().iter().filter(|card| card.dealt).map(|card| card.id.to_string()).collect();
    let seats = slots(&(dealt.join(" ") + &" citizen".repeat(dealt.len())));
    let game = Game::stacked(&Preset::Mafia.into(), seats, 1.into(), 0).unwrap();
    let rulebook = game.rulebook();
    let mut keys = BTreeSet::new();
    for card in &rulebook.roles {
        keys.extend(["name", "about"].map(|line| format!("role.{}.{line}", card.id)));
        keys.extend(card.params.iter().map(|param| format!("param.{}.name", param.id)));
        for prompt in game.view_under(Seat(0), card.dealt_as.unwrap_or(card.id)).hand.unwrap().prompts {
            let special = [
                ("abstaining", prompt.may_abstain),
                ("automatic", prompt.aim == Aim::Automatic),
                ("button", matches!(prompt.aim, Aim::Button | Aim::Automatic)),
                ("confirm", prompt.grave),
                ("fuse", matches!(prompt.trigger, Trigger::Timer | Trigger::TimerThenDawn)),
            ];
            let special = special.into_iter().filter_map(|(line, needed)| needed.then_some(line));
            let lines = ["name", "help", "question", "pending"].into_iter().chain(special);
            keys.extend(lines.map(|line| format!("ability.{}.{line}", prompt.ability)));
        }
    }
    // The victory is told by its team, and cannot be forged.
    for shape in rulebook.shapes.iter().filter(|shape| shape.kind.as_str() != "victory") {
        keys.extend(["name", "text"].map(|line| format!("result.{}.{line}", shape.kind)));
        keys.extend(shape.fields.iter().map(|field| format!("result.{}.field.{}", shape.kind, field.name)));
    }
    keys.retain(|key| words().get(key).is_none());
    assert!(keys.is_empty(), "lang/default lacks {keys:#?}");
}
