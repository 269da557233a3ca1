//! Chat commands. Each becomes the request or command that a button would send, and is answered in private.

use alibi_i18n::commands::ChatCommand;
use alibi_i18n::{StringTable, commands};
use alibi_protocol::{
    AbilityId, Ballots, Channel, Command, DayEnds, Deal, Message, Phase, Refusal, Request, RoleId, Settings, Utterance,
};
use alibi_store::Person;

use super::choices;
use super::choices::Answer;
use crate::error::refuse;
use crate::games::loaded::LoadedCity;
use crate::games::lobby::setups::{optional_roles, switched};
use crate::games::state::VOTE;
use crate::games::{lobby, requests};

pub(crate) fn run_command(
    city: &mut LoadedCity,
    person: &Person,
    command: ChatCommand,
    utterance: &Utterance,
    pack: &StringTable,
    language: &str,
) -> Answer {
    if utterance.channel != Channel::City && city.running().is_some() && is_public(city, &command) {
        return refuse("problem.public_command");
    }
    let request = match command {
        ChatCommand::Start if city.is_over() => lobby::check_free_rematch(city, person).map(|()| Request::PlayAgain)?,
        ChatCommand::Start => Request::Start,
        ChatCommand::Join if city.seat(person).is_ok() => return Ok(vec![Message::new("notice.already_seated")]),
        ChatCommand::Join => Request::Join,
        ChatCommand::Resign if city.game.is_none() => Request::Leave,
        ChatCommand::MoreTime(seconds) => Request::MoreTime { seconds },
        ChatCommand::Lang(name) if !name.is_empty() => Request::Configure(with_pack(city, &name, language)),
        ChatCommand::Plugin(name) if !name.is_empty() => return toggle_role(city, person, &name, pack),
        ChatCommand::Langs | ChatCommand::Lang(_) => return Ok(list_packs(city, language)),
        ChatCommand::Plugins | ChatCommand::Plugin(_) => return Ok(list_optional_roles(city)),
        ChatCommand::Invite => return Ok(vec![invitation(city)]),
        ChatCommand::Help => return help(city, person, utterance, pack),
        ChatCommand::Votes => return count_votes(city),
        ChatCommand::Resign => {
            return choices::run_and_reply(city, person, Command::Resign, Message::new("notice.you_resigned"));
        }
        ChatCommand::Ready => return toggle_ready(city, person),
        ChatCommand::Abstain => return choices::choose(city, person, utterance, VOTE, None),
        ChatCommand::Verdict { guilty } => return choices::judge(city, person, utterance, guilty),
        ChatCommand::Act { ability, target } => {
            return choices::choose(city, person, utterance, ability, Some(&target));
        }
        ChatCommand::Cancel(ability) => return choices::take_back(city, person, utterance, ability),
    };
    // The narrator tells everybody what came of these.
    requests::request(city, person, request).map(|()| Vec::new())
}

/// Whether the city could see the command's effect. Such a command is refused in a private channel, where its author
/// expects to be unseen.
fn is_public(city: &LoadedCity, command: &ChatCommand) -> bool {
    match command {
        ChatCommand::Resign => true,
        ChatCommand::Ready => city.running().is_some_and(|game| game.clock().phase == Phase::Day),
        _ => false,
    }
}

fn toggle_ready(city: &mut LoadedCity, person: &Person) -> Answer {
    let ready = choices::hand(city, person)?.ready != Some(true);
    let answer = Message::new(if ready { "notice.you_are_ready" } else { "notice.you_are_not_ready" });
    choices::run_and_reply(city, person, Command::Ready { turn: city.game()?.clock().turn, ready }, answer)
}

pub(crate) fn count_votes(city: &LoadedCity) -> Answer {
    let view = city.game()?.view(None);
    match view.clock.phase {
        _ if view.rulebook.options.ballots == Ballots::Secret => return refuse("problem.ballots_secret"),
        Phase::Over => return Err(Refusal::GameOver.into()),
        Phase::Aim => return Err(Refusal::LastAim.into()),
        Phase::Night | Phase::Window => return Err(Refusal::OnlyByDay.into()),
        Phase::Day if view.ballots.is_empty() => return Ok(vec![Message::new("notice.no_ballots")]),
        Phase::Day => {}
    }
    let lines = view.ballots.iter().map(|ballot| {
        let line = match (ballot.target, city.accused()) {
            (Some(_), Some(_)) => Message::new("notice.ballot_guilty"),
            (None, Some(_)) => Message::new("notice.ballot_not_guilty"),
            (Some(target), None) => Message::new("notice.ballot").with("target", target),
            // That line counts residents, and a Mayor's second vote is not one.
            (None, None) if ballot.extra == 0 => Message::new("notice.abstainers"),
            (None, None) => Message::new("notice.ballot_nobody"),
        };
        line.with("count", ballot.votes()).with("voters", choices::name_list(city, &ballot.voters))
    });
    Ok(lines.collect())
}

fn invitation(city: &LoadedCity) -> Message {
    Message::new("notice.invite").with("link", city.invite_url()).with("code", city.code())
}

/// In a game a resident gets the commands of the role on show, so that it says no more than their screen does.
fn help(city: &mut LoadedCity, person: &Person, utterance: &Utterance, pack: &StringTable) -> Answer {
    let plays = city.running().is_some() && city.seat(person).is_ok();
    let abilities = if plays { choices::abilities(city, person, utterance)? } else { abilities_in_play(city) };
    let mut lines = commands::help(pack, &abilities);
    if city.settings.setup.options.day_ends != DayEnds::Trial {
        lines.retain(|line| !["ui.command.help.guilty", "ui.command.help.innocent"].contains(&line.key.as_str()));
    }
    Ok(lines)
}

/// The abilities of every role that the set-up may deal.
fn abilities_in_play(city: &LoadedCity) -> Vec<AbilityId> {
    let setup = &city.settings.setup;
    let roles: Vec<_> = alibi_engine::mix(setup, city.residents.len()).roles().chain([RoleId::CITIZEN]).collect();
    let cards = alibi_engine::catalogue(setup).cards().into_iter().filter(|card| roles.contains(&card.id));
    cards.flat_map(|card| card.abilities).collect()
}

fn list_packs(city: &LoadedCity, language: &str) -> Vec<Message> {
    let lines = city.env().library.themes(language).into_iter().map(|card| {
        let key = if card.versions.contains(&city.settings.pack) { "notice.pack_in_use" } else { "notice.pack" };
        Message::new(key).with("pack", card.versions[0].as_str()).with("description", card.description)
    });
    lines.collect()
}

fn with_pack(city: &LoadedCity, typed: &str, language: &str) -> Settings {
    let themes = city.env().library.themes(language);
    let listed: Vec<_> = themes.iter().map(|card| card.versions[0].clone()).collect();
    // A translation, or a pack that is not listed, can still be chosen by its exact name.
    let name = typed.to_lowercase();
    let exact = !listed.contains(&name) && city.env().library.table(&name).is_some();
    let near = commands::find_name(typed, &listed).ok().filter(|_| !exact);
    Settings { pack: near.map_or(name, |at| themes[at].name.clone()), ..city.settings.clone() }
}

fn list_optional_roles(city: &LoadedCity) -> Vec<Message> {
    optional_roles().into_iter().map(|role| role_status(city, role)).collect()
}

fn role_status(city: &LoadedCity, role: RoleId) -> Message {
    let setup = &city.settings.setup;
    let on = match &setup.deal {
        Deal::Automatic(roles) => roles.contains(&role),
        _ => alibi_engine::mix(setup, city.residents.len()).roles().any(|other| other == role),
    };
    Message::new(if on { "notice.role_on" } else { "notice.role_off" }).with("role", role)
}

fn toggle_role(city: &mut LoadedCity, person: &Person, typed: &str, pack: &StringTable) -> Answer {
    let roles = optional_roles();
    let ids: Vec<_> = roles.iter().map(RoleId::to_string).collect();
    let names = ids.iter().map(|id| pack.get(&format!("role.{id}.name")).unwrap_or(id).to_owned());
    let found = commands::find_name(typed, &names.collect::<Vec<_>>()).or_else(|_| commands::find_name(typed, &ids));
    let role = roles[found.or_else(|_| refuse("problem.no_such_switch"))?];

    let mut settings = city.settings.clone();
    let Deal::Automatic(on) = &mut settings.setup.deal else { return refuse("problem.deal_not_automatic") };
    *on = switched(on, role);
    requests::request(city, person, Request::Configure(settings))?;
    city.narrate(role_status(city, role));
    Ok(Vec::new())
}
