//! Posting a line of chat.

use alibi_covers::ChannelAccess;
use alibi_i18n::commands;
use alibi_i18n::commands::{ChatCommand, ParsedLine};
use alibi_protocol::{Channel, Line, Message, Refusal, Utterance};
use alibi_store::{ChatRoom, Person};

use super::dispatch;
use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::play;
use crate::input::text;

/// Posts a line, or carries out a command and returns its private answer.
pub(crate) fn speak(
    city: &mut LoadedCity,
    person: &Person,
    utterance: &Utterance,
    language: &str,
) -> Outcome<Vec<Message>> {
    let tables = city.env().library.command_tables(&city.settings.pack, language);
    let tables: Vec<_> = tables.iter().map(AsRef::as_ref).collect();
    let late = city.running().zip(utterance.turn).is_some_and(|(game, turn)| game.clock().turn != turn);
    match commands::read_with(&text::line(&utterance.text)?, tables[0], &tables[1..]) {
        ParsedLine::Chat(text) => post(city, person, text, utterance, language).map(|()| Vec::new()),
        // A wolf's night-time `!vote` that arrives after dawn must not become a public ballot.
        ParsedLine::Command(
            ChatCommand::Act { .. }
            | ChatCommand::Abstain
            | ChatCommand::Verdict { .. }
            | ChatCommand::Ready
            | ChatCommand::Cancel(_),
        ) if late => Err(Refusal::PhaseEnded.into()),
        ParsedLine::Command(command) => dispatch::run_command(city, person, command, utterance, tables[0], language),
        ParsedLine::Unknown(answer) => Ok(vec![answer]),
    }
}

pub(crate) fn post(
    city: &mut LoadedCity,
    person: &Person,
    text: String,
    utterance: &Utterance,
    language: &str,
) -> Outcome<()> {
    let seat = city.seat_of(&person.id);
    if city.is_non_playing_host(&person.id) && utterance.channel == Channel::City {
        city.rate_limit(&city.env().limits.lines, &person.id)?;
        city.append_line(&ChatRoom::Shared(Channel::City), Line::Said { name: city.host_name(), text });
        return Ok(());
    }
    let word = seat.map(|seat| city.utterance_word(seat, utterance)).transpose()?.flatten();
    let channel = utterance.channel;
    let listed = city.channels(seat, word.as_deref()).into_iter().find(|access| access.channel == channel);
    // Any word is accepted. A line that the group does not hear goes to that word's notebook.
    let is_hidden = word.is_some() && city.hidden_channels().contains(&channel);
    let unlisted = is_hidden.then_some(ChannelAccess { channel, needs_word: true, silenced: None });
    let access = listed.or(unlisted).ok_or(Refusal::NotYourChannel)?;
    if let Some(why) = city.silenced(seat, &access) {
        return Err(why.into());
    }
    let seat = city.seat(person)?;
    let author = utterance.under.unwrap_or(seat);
    if author.index() >= city.residents.len() {
        return Err(Refusal::NoSuchResident.into());
    }
    let room = if access.needs_word {
        let word = word.ok_or(Refusal::NeedsWord)?;
        let shared = author == seat && city.is_heard(seat, channel, Some(&word));
        if shared { ChatRoom::Shared(channel) } else { ChatRoom::notebook(seat, &word, channel) }
    } else if author != seat {
        return refuse("problem.own_name_only");
    } else if channel != Channel::City && !city.is_heard(seat, channel, None) {
        return Err(Refusal::YouAreDead.into());
    } else {
        ChatRoom::Shared(channel)
    };
    city.rate_limit(&city.env().limits.lines, &person.id)?;
    let sayings = play::parse_sayings(city, channel, &text, language);
    city.append_line(&room, Line::Said { name: city.name(author), text });
    let ChatRoom::Shared(channel) = room else { return Ok(()) };
    sayings.into_iter().try_for_each(|saying| play::remark(city, seat, channel, saying))
}
