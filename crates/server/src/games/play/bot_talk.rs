//! What bots write in the chat, and what they make of what people write.

use alibi_bots::{Reason, Remark, Saying};
use alibi_i18n::Translator;
use alibi_i18n::commands::{ChatIntent, intents, likeliest_language};
use alibi_protocol::{Channel, Faction, Line, Seat};
use alibi_store::ChatRoom;

use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;
use crate::limits::REMARKS_PER_LINE;

/// Posts a bot's line. It is plain text like a person's, so that a line forged under a bot's name looks the same.
pub(super) fn say(city: &mut LoadedCity, seat: Seat, channel: Channel, saying: Saying) -> Outcome<()> {
    if let Some(message) = saying.message() {
        let (pack, names) = (city.env().library.table_or_default(&city.settings.pack), city.names());
        let translator = Translator { names: &names, custom: &city.settings.setup.custom, ..Translator::plain(&pack) };
        let text = translator.say_with_seed(&message, rand::random()).to_string();
        city.append_line(&ChatRoom::Shared(channel), Line::Said { name: city.name(seat), text });
    }
    remark(city, seat, channel, saying)
}

/// Tells the bots what a resident has said or, under open ballots, done.
pub(crate) fn remark(city: &mut LoadedCity, seat: Seat, channel: Channel, saying: Saying) -> Outcome<()> {
    let Some(game) = city.running().filter(|_| city.bots() > 0) else { return Ok(()) };
    city.record(Event::Remarked { channel, remark: Remark { turn: game.clock().turn, seat, saying } })
}

/// What bots understand of a person's line. A notebook's line is parsed too, so that timing cannot tell it from a line
/// in the team's chat.
pub(crate) fn parse_sayings(city: &LoadedCity, channel: Channel, text: &str, language: &str) -> Vec<Saying> {
    let Some(game) = city.running().filter(|_| city.bots() > 0) else { return Vec::new() };
    let roles: Vec<_> = game.rulebook().roles.iter().map(|card| card.id).collect();
    let tables = city.env().library.hearing_tables(&city.settings.pack, language);
    let tables: Vec<_> = tables.iter().map(AsRef::as_ref).collect();
    let Some(pack) = likeliest_language(text, &tables) else { return Vec::new() };
    let intents = intents(text, pack, &city.names(), &roles, &city.settings.setup.custom);
    let investigates = |role| game.catalogue().find(role).is_some_and(alibi_bots::investigates);
    let reports = intents.iter().any(|intent| matches!(*intent, ChatIntent::Claim(role) if investigates(role)));
    let saying = |intent| match (channel, intent) {
        (
            Channel::Team,
            ChatIntent::Mention(target) | ChatIntent::Verdict { about: target, team: Faction::MAFIA, .. },
        ) => Some(Saying::Plan(target)),
        (Channel::City, ChatIntent::Claim(role)) => Some(Saying::Claim(role)),
        (Channel::City, ChatIntent::Verdict { about, team, checked }) => Some(match team {
            _ if checked || reports => Saying::Found(about, team),
            Faction::TOWN => Saying::Vouch(about),
            _ => Saying::Accuse(about, Reason::Hunch),
        }),
        _ => None,
    };
    intents.into_iter().filter_map(saying).take(REMARKS_PER_LINE).collect()
}
