//! Who may say what where, and who hears it.

use std::sync::Arc;

use alibi_covers::ChannelAccess;
use alibi_i18n::commands::{self, ChatCommand, ParsedLine};
use alibi_protocol::{Channel, Line, Message, Refusal, Seat, Utterance};

use super::forged_news::retell;
use super::sheets::ChatSheet;
use super::view::Press;
use super::{Desk, Room};
use crate::accounts::Person;
use crate::{Outcome, refuse, typed};

impl Desk {
    /// Posts a line, or carries out a command and returns its private answer.
    pub fn speak(&mut self, person: &Person, utterance: &Utterance) -> Outcome<Vec<Message>> {
        let pack = self.hall.0.config.library.table_or_default(&self.city.settings.pack);
        let late = self.city.running().zip(utterance.turn).is_some_and(|(game, turn)| game.clock().turn != turn);
        match commands::read(&typed::line(&utterance.text)?, &pack) {
            ParsedLine::Chat(text) => self.post(person, text, utterance).map(|()| Vec::new()),
            // A wolf's `!vote` that misses the dawn must not become a ballot in the open.
            ParsedLine::Command(
                ChatCommand::Act { .. } | ChatCommand::Abstain | ChatCommand::Ready | ChatCommand::Cancel(_),
            ) if late => Err(Refusal::PhaseEnded.into()),
            ParsedLine::Command(order) => self.obey(person, order, utterance, &pack),
            ParsedLine::Unknown(answer) => Ok(vec![answer]),
        }
    }

    fn post(&mut self, person: &Person, text: String, utterance: &Utterance) -> Outcome<()> {
        let seat = self.city.seat_of(&person.id);
        if self.city.only_hosts(&person.id) && utterance.channel == Channel::City {
            self.pass(&self.hall.0.throttles.lines, &person.id)?;
            self.write_down(&Room::Shared(Channel::City), Line::Said { name: self.city.host_name(), text });
            return Ok(());
        }
        let word = seat.map(|seat| self.word_of(seat, utterance)).transpose()?.flatten();
        let access = match word {
            // Whatever the word opens. What nobody hears goes to the word's notebook.
            Some(_) => Some(ChannelAccess { channel: Channel::Team, needs_word: true, silenced: None }),
            None => self.channels(seat, None).into_iter().find(|access| access.channel == utterance.channel),
        };
        let access = access.ok_or(Refusal::NotYourChannel)?;
        if let Some(why) = self.silenced(seat, &access) {
            return Err(why.into());
        }
        let seat = self.seat(person)?;
        let author = utterance.under.unwrap_or(seat);
        if author.index() >= self.city.residents.len() {
            return Err(Refusal::NoSuchResident.into());
        }
        let room = if access.needs_word {
            let word = word.ok_or(Refusal::NeedsWord)?;
            let shared = author == seat && self.is_heard(seat, Some(&word));
            if shared { Room::Shared(Channel::Team) } else { Room::Notebook(seat, word) }
        } else if author != seat {
            return refuse("problem.own_name_only");
        } else if access.channel == Channel::Team && !self.is_heard(seat, None) {
            return Err(Refusal::YouAreDead.into());
        } else {
            Room::Shared(access.channel)
        };
        self.pass(&self.hall.0.throttles.lines, &person.id)?;
        let sayings = self.understand(access.channel, &text);
        self.write_down(&room, Line::Said { name: self.city.name(author), text });
        let Room::Shared(channel) = room else { return Ok(()) };
        sayings.into_iter().try_for_each(|saying| self.remark(seat, channel, saying))
    }

    /// The digest of an utterance's word, which counts in the team's channel only.
    pub(super) fn word_of(&mut self, seat: Seat, utterance: &Utterance) -> Outcome<Option<String>> {
        self.try_word(seat, utterance.word.as_deref().filter(|_| utterance.channel == Channel::Team))
    }

    fn is_heard(&self, seat: Seat, word: Option<&str>) -> bool {
        self.city.game.as_ref().is_some_and(|game| game.team_access(seat, word).is_heard)
    }

    pub(super) fn narrate(&mut self, message: Message) {
        self.write_down(&Room::Shared(Channel::City), Line::Narrated(message));
    }

    pub(super) fn write_down(&mut self, room: &Room, line: Line) {
        self.rooms.add(&mut self.staged, &self.city.id, room, line);
        self.watchers.stir();
    }

    fn channels(&self, seat: Option<Seat>, word: Option<&str>) -> Vec<ChannelAccess> {
        match &self.city.game {
            Some(game) => game.channels(seat, word),
            None => vec![ChannelAccess { channel: Channel::City, needs_word: false, silenced: None }],
        }
    }

    fn silenced(&self, seat: Option<Seat>, access: &ChannelAccess) -> Option<Message> {
        match seat {
            None => Some(Message::new("problem.spectators_listen")),
            Some(seat) if self.is_muted(seat) => Some(Message::new("problem.muted")),
            Some(_) => access.silenced.map(Message::from),
        }
    }

    pub(super) fn is_muted(&self, seat: Seat) -> bool {
        let person = self.city.residents.get(seat.index()).and_then(|dweller| dweller.person());
        person.is_some_and(|person| self.city.muted.contains(person))
    }

    /// `word` is a digest.
    pub(super) fn chat_sheets(&self, seat: Option<Seat>, word: Option<&str>, press: &mut Press) -> Vec<ChatSheet> {
        let view = |access: ChannelAccess| {
            let word = word.filter(|_| access.needs_word);
            let shut = access.needs_word && word.is_none();
            let hears = match (&self.city.game, seat, access.channel) {
                (Some(game), Some(seat), Channel::Team) => !shut && game.team_access(seat, word).hears,
                (_, _, channel) => channel != Channel::Team,
            };
            let notebook = seat.zip(word).map(|(seat, word)| Room::Notebook(seat, word.to_owned()));
            let rooms: Vec<_> = hears.then_some(Room::Shared(access.channel)).into_iter().chain(notebook).collect();
            let silenced = self.silenced(seat, &access);
            let mut lines = press.lines(&self.rooms, rooms);
            if let Some((game, seat)) = self.city.running().zip(seat).filter(|_| access.channel == Channel::City)
                && let Some(shown) = game.forged_news(seat)
            {
                lines = Arc::new(retell(&lines, game.state().news(), &shown));
            }
            ChatSheet { channel: access.channel, shut, silenced, lines }
        };
        self.channels(seat, word).into_iter().map(view).collect()
    }
}
