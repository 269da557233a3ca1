//! Turns one view of the city into lines for the channel and for each player.

use std::time::Duration;

use alibi_protocol::{Channel, GameView, Line, Message, Millis, Phase, SECOND, whats_new};
use alibi_store::PersonId;
use rand::seq::SliceRandom;

use super::announcements::{self, Part};
use super::bot::{FollowedCity, HiddenLine};
use super::briefings;
use super::identities::Identities;
use super::outbox::{Item, Lane, Outbox, To, Voices};
use super::words::Words;
use crate::games::irc::{IrcView, SeatView};
use crate::limits::IRC_LINES_CAUGHT_UP;

/// Queues the difference between one view of the city and the last.
pub(super) struct Teller<'a> {
    pub words: &'a Words,
    pub view: &'a IrcView,
    pub city: &'a mut FollowedCity,
    pub outbox: &'a mut Outbox,
    pub identities: &'a Identities,
}

impl<'a> Teller<'a> {
    pub fn is_new_phase(&self) -> bool {
        let before = self.city.queued.view.as_ref().and_then(|view| view.game.as_ref());
        self.view.game.as_ref().is_some_and(|after| before.is_none_or(|before| whats_new(before, after).stage))
    }

    fn running(&self) -> Option<&'a GameView> {
        self.view.game.as_ref().filter(|game| game.ending.is_none())
    }

    /// The players who are in the channel, in an order that says nothing.
    fn present(&self) -> Vec<(&'a PersonId, &'a SeatView)> {
        let mut seats: Vec<_> =
            self.view.seats.iter().filter(|(person, _)| self.identities.is_present(person)).collect();
        seats.shuffle(&mut rand::rng());
        seats
    }

    fn announce(&mut self, text: &str) {
        self.outbox.say(Lane::Game, To::Channel, text);
    }

    pub fn chat(&mut self, pause: Duration) {
        let is_first = self.city.queued.view.is_none();
        for (number, channel, line) in &self.view.lines {
            self.city.queued.line = *number;
            match (&**line, channel) {
                (Line::Said { name, text }, _) => self.relay(*number, *channel, name, text, is_first),
                (Line::Narrated(message), Channel::City) => self.narrate(*number, message, pause),
                (Line::Narrated(_), _) => {}
            }
        }
        let (queued, words) = (&mut self.city.queued, self.words);
        if queued.skipped > 0 {
            let line =
                Message::new("ui.irc.skipped").with("count", queued.skipped).with("link", self.view.link.as_str());
            if self.outbox.relay(&To::Channel, "", &words.say(&line), None) {
                queued.skipped = 0;
            }
        }
        if is_first && queued.is_resumed && announcements::time_left(self.view).is_some() {
            self.announce(&announcements::time(words, self.view));
        }
    }

    fn narrate(&mut self, number: i64, message: &Message, pause: Duration) {
        let lane = if announcements::is_routine(message) { Lane::Routine } else { Lane::Game };
        if lane == Lane::Routine && !self.outbox.has_room_for_routine() {
            self.city.queued.skipped += 1;
            return;
        }
        self.outbox.push(lane, Item::Told(self.city.id.clone(), number));
        for part in announcements::narration(self.words, self.view, message) {
            match part {
                Part::Line(text) => self.outbox.say(lane, To::Channel, &text),
                Part::DramaticPause => self.outbox.push(lane, Item::Pause(pause)),
            }
        }
        if message.key == "notice.started" {
            self.deal();
        }
    }

    fn relay(&mut self, number: i64, channel: Channel, name: &str, text: &str, is_first: bool) {
        let is_theirs = |own: &SeatView| self.view.names.get(own.seat.index()).is_some_and(|it| it == name);
        let author = self.view.seats.iter().find(|(_, own)| is_theirs(own)).map(|(person, _)| person.clone());
        // After a restart it is no longer known which of a player's lines came from IRC.
        let is_from_irc = self.city.own_lines.remove(&number) || (is_first && author.is_some());
        if channel != Channel::City {
            let heard_by = author.into_iter().filter(|_| is_from_irc).collect();
            let line = HiddenLine { name: name.to_owned(), text: text.to_owned(), heard_by };
            self.city.queued.hidden.entry(channel).or_default().push(line);
        } else if !is_from_irc {
            let told = Item::Told(self.city.id.clone(), number);
            let is_queued = self.outbox.relay(&To::Channel, &format!("<{name}> "), text, Some(told));
            self.city.queued.skipped += usize::from(!is_queued);
        }
    }

    /// Whoever has come to hear a chat, as a Medium does at nightfall, gets its latest lines too.
    pub fn hidden_chats(&mut self) {
        let present = self.present();
        for (channel, lines) in &mut self.city.queued.hidden {
            let chat = self.words.line(briefings::chat_words(*channel).1);
            for HiddenLine { name, text, heard_by } in lines.iter_mut() {
                for (person, _) in present.iter().filter(|(_, own)| own.hears.contains(channel)) {
                    if heard_by.insert((*person).clone()) {
                        self.outbox.relay(&To::Player((*person).clone()), &format!("[{chat}] <{name}> "), text, None);
                    }
                }
            }
            lines.drain(..lines.len().saturating_sub(IRC_LINES_CAUGHT_UP));
        }
    }

    pub fn voices(&mut self) {
        // A game whose clock stands still must not keep the channel silent.
        let moderated = self.running().is_some() && announcements::time_left(self.view).is_some();
        let may_speak = |person| moderated && self.view.seats.get(person).is_some_and(|own| own.may_speak);
        // A lobby leaves the channel's modes alone.
        let players = self.view.players.iter().filter(|_| self.view.game.is_some());
        let players = players.map(|(person, _)| (person.clone(), may_speak(person))).collect();
        let voices = Voices { moderated, players };
        if voices != self.city.queued.voices {
            self.city.queued.voices = voices.clone();
            self.outbox.push(Lane::Game, Item::Voices(voices));
        }
    }

    /// Sends each player their text, all in the same number of lines, and in no fewer than `like` would take.
    fn say_alike(&mut self, texts: Vec<(&PersonId, String)>, like: &str) {
        let texts: Vec<_> = texts.into_iter().map(|(person, text)| (person, self.outbox.lines(&text))).collect();
        let count = texts.iter().map(|(_, lines)| lines.len()).fold(self.outbox.lines(like).len(), usize::max);
        let tip = self.words.say(&self.words.with_commands("ui.irc.tip", &["role", "help", "link"]));
        let fillers = || self.outbox.lines(&tip).into_iter().take(1).chain(std::iter::repeat("…".to_owned()));
        let texts: Vec<(_, Vec<_>)> = texts
            .into_iter()
            .map(|(to, lines)| (to, lines.into_iter().chain(fillers()).take(count).collect()))
            .collect();
        for (person, lines) in texts {
            lines
                .into_iter()
                .for_each(|line| self.outbox.push(Lane::Game, Item::Line(To::Player(person.clone()).into(), line)));
        }
    }

    fn deal(&mut self) {
        let Some(game) = self.running().filter(|_| !self.city.queued.is_dealt) else { return };
        self.city.queued.is_dealt = true;
        let roles =
            self.present().into_iter().filter_map(|(person, own)| Some((person, briefings::role(self.words, own)?)));
        self.say_alike(roles.collect(), &briefings::longest_role(self.words, game));
    }

    pub fn seats(&mut self, is_new_phase: bool) {
        let Some(game) = &self.view.game else { return };
        let (words, present) = (self.words, self.present());
        let is_first = self.city.queued.view.as_ref().is_none_or(|view| view.game.is_none());
        // A deal that went out before the bot was away may not have arrived.
        if is_first {
            self.deal();
        }
        let is_nightfall = is_new_phase && game.clock.phase == Phase::Night;
        if is_nightfall {
            let living = present.iter().filter(|(_, own)| game.alive[own.seat.index()]);
            let texts =
                living.filter_map(|(person, own)| Some((*person, briefings::nightfall(words, own.game.as_ref()?))));
            self.say_alike(texts.collect(), &briefings::longest_nightfall(words, game));
        }
        if is_first {
            self.outbox.push(Lane::Game, Item::Dealt(self.city.id.clone()));
        }
        let told = std::mem::take(&mut self.city.queued.seats);
        for (person, own) in present {
            let Some(own_game) = &own.game else { continue };
            let to = To::Player(person.clone());
            let mut lines = match told.get(person) {
                Some(before) => {
                    let (lines, picks) = briefings::changes(words, before, own);
                    picks.iter().for_each(|pick| _ = self.outbox.relay(&to, "", pick, None));
                    lines
                }
                None if is_first => briefings::latest_results(words, own_game),
                None => {
                    briefings::recap(words, own).iter().for_each(|line| self.outbox.reply(&to.clone().into(), line));
                    Vec::new()
                }
            };
            lines.extend((is_new_phase && !is_nightfall).then(|| briefings::questions(words, own_game)).flatten());
            lines.iter().for_each(|line| self.outbox.say(Lane::Secret, to.clone(), line));
            self.city.queued.seats.insert(person.clone(), own.clone());
        }
    }

    /// Warns the channel as the time that is left passes one of the `marks`, which are in seconds.
    pub fn warn(&mut self, marks: &[u32], is_new_phase: bool) {
        let left = announcements::time_left(self.view);
        let before = std::mem::replace(&mut self.city.queued.time_left, left).filter(|_| !is_new_phase);
        let Some((left, before)) = left.zip(before) else { return };
        if marks.iter().any(|&mark| (left..before).contains(&(Millis::from(mark) * SECOND))) {
            announcements::warning(self.words, self.view, left).into_iter().for_each(|line| self.announce(&line));
        }
    }
}
