//! Every ability as a chat command.

use alibi_protocol::*;

use crate::support::*;

fn with(role: &str) -> [&str; 7] {
    ["citizen", "mafia", role, "citizen", "citizen", "citizen", "citizen"]
}

fn openly_by_night(setup: &mut Setup) {
    openly(setup);
    by_night(setup);
}

#[tokio::test]
async fn every_ability_that_waits_for_dawn_or_a_death_is_handed_in_by_its_id() {
    let mut tried = Vec::new();
    for card in alibi_engine::cards().into_iter().filter(|card| card.dealt && card.dealt_as.is_none()) {
        if card.needs_covers || card.abilities.iter().all(|id| tried.contains(id) || id.as_str() == "vote") {
            continue;
        }
        let town = Town::of(with(card.id.as_str()), openly_by_night).await;
        town.command("Gus", Command::Resign).await.unwrap();
        for prompt in town.game_of("Cy").await.hand.unwrap().prompts {
            if prompt.closed.is_some() || prompt.aim == Aim::Automatic || tried.contains(&prompt.ability) {
                continue;
            }
            let count = match prompt.aim {
                Aim::Two => 2,
                Aim::Button => 0,
                _ => 1,
            };
            let targets: Vec<_> = prompt.targets.iter().rev().take(count).copied().collect();
            let names: Vec<_> = targets.iter().map(|seat| MAFIA[seat.index()].0).collect();
            let id = prompt.ability.as_str();
            town.reply_to("Cy", &format!("!{id} {}", names.join(" "))).await;
            assert_eq!(town.pending("Cy", id).await, Some(Choice::Targets(targets)), "{id}");
            town.reply_to("Cy", &format!("!cancel {id}")).await;
            assert_eq!(town.pending("Cy", id).await, None, "{id}");
            tried.push(prompt.ability);
        }
    }
    for id in ["match", "swap", "compare", "charm", "control", "aim", "ignite", "inherit", "recruit"] {
        assert!(tried.contains(&AbilityId::new(id)), "{id}");
    }
}

#[tokio::test]
async fn the_team_names_a_carrier_and_a_second_victim_and_a_vote_by_night_is_still_the_kill() {
    let town = Town::of(["citizen", "ninja", "cub", "tracker", "citizen", "citizen", "citizen"], |_| ()).await;
    town.take_envelope("Bob", "owl").await;
    town.act("Ann", "vote", "Cy").await.unwrap();
    town.end_phase().await;
    for command in ["!carry Bob", "!kill_again Flo", "!vote Gus"] {
        town.type_in("Bob", Some("owl"), command).await.unwrap();
    }
    let mut page = town.open("Bob").await;
    page.give("owl").await;
    let picked = |prompt: Prompt| (prompt.ability.to_string(), prompt.pending.unwrap().choice.targets()[0].0);
    let mut picks: Vec<_> = page.behind().await.prompts.into_iter().map(picked).collect();
    picks.sort();
    assert_eq!(picks, [("carry", 1), ("kill", 6), ("kill_again", 5)].map(|(id, seat)| (id.to_owned(), seat)));
    town.end_phase().await;
    assert_eq!(town.game_of("Ann").await.alive[5..], [false, false]);
}

#[tokio::test]
async fn a_mayor_declares_only_before_the_city_and_then_counts_twice() {
    let town = Town::of(with("mayor"), openly).await;
    assert_eq!(refused(town.speak("Cy", Channel::Masons, "!declare").await), "problem.public_command");
    town.reply_to("Cy", "!declare").await;
    town.reply_to("Cy", "!vote Bob").await;
    assert_eq!(town.reply_to("Ann", "!votes").await, "Bob has 2 votes: Cy");
    town.reply_to("Cy", "!abstain").await;
    assert_eq!(town.reply_to("Ann", "!votes").await, "For nobody (2): Cy");
}

#[tokio::test]
async fn help_lists_what_the_role_on_show_can_do() {
    let town = Town::of(with("comparer"), |setup| setup.options.day_ends = DayEnds::Trial).await;
    let help = async |town: &Town, who| {
        town.speak(who, Channel::City, "!help").await.unwrap().iter().map(say).collect::<Vec<_>>().join("\n")
    };
    let as_citizen = help(&town, "Cy").await;
    assert!(as_citizen.contains("!vote ") && as_citizen.contains("!guilty"), "{as_citizen}");
    assert!(!as_citizen.contains("!compare") && !as_citizen.contains("!kill"), "{as_citizen}");
    town.assume("Bob", "comparer").await;
    assert!(help(&town, "Bob").await.contains("!compare"));
    assert!(!help(&Town::mafia(Half::Day).await, "Cy").await.contains("!guilty"));
}
