//! Bringing what happens in the city to the channel and to its players.

use std::time::Duration;

use alibi_protocol::limits::WARNING_SECONDS;
use alibi_protocol::{
    Channel, CityId, Fault, GameView, Line, Message, Millis, Phase, ProblemKind, ReplayAccess, SECOND, whats_new,
};
use alibi_store::{PersonId, tokens};
use rand::seq::SliceRandom;

use super::announcements::{self, Part};
use super::bot::{Bot, FollowedCity, Queued};
use super::briefings;
use super::identities::Identities;
use super::outbox::{Item, Lane, Outbox, To, Voices};
use super::words::Words;
use crate::error::Outcome;
use crate::games::irc::{self, CityWatch, IrcView, SeatView};
use crate::time::millis;

impl Bot {
    /// Reads the city, and queues whatever is new. After a failure the next call catches up.
    pub async fn follow(&mut self) {
        let is_open = |city: &&mut FollowedCity| !city.queued.is_finished;
        let Some(city) = self.city.as_mut().filter(is_open).filter(|_| self.session.can_speak()) else { return };
        city.queued.watches.retain(|_, (watch, _)| watch.mark_seen());
        let (id, known) = (city.id.clone(), city.queued.line);
        match self.run(move |city| irc::come_back(city).map(|()| irc::view(city, known))).await {
            Ok(view) => self.tell(&id, view).await,
            Err(problem) if matches!(problem.kind, ProblemKind::NoSuchCity | ProblemKind::CityDamaged) => {
                let words = self.words();
                self.finish(&id, &words.say(&words.with_commands("ui.irc.closed", &["start"])));
            }
            Err(_) => {}
        }
    }

    async fn tell(&mut self, id: &CityId, view: IrcView) {
        let words = Words::of_city(&self.env.library, &view);
        self.identities.set_players(&view.players);
        self.identities.locate(self.session.roster());
        let Some(city) = &mut self.city else { return };
        let (settings, outbox, identities) = (&self.network.game, &mut self.outbox, &self.identities);
        let mut teller = Teller { words: &words, view: &view, city, outbox, identities };
        let is_new_phase = teller.is_new_phase();
        teller.chat(Duration::from_secs(settings.dramatic_pause.into()));
        teller.voices();
        teller.seats(is_new_phase);
        teller.warn(if view.game.is_some() { &settings.day_warnings } else { &[WARNING_SECONDS] }, is_new_phase);

        let (has_lapsed, game) = (view.has_lapsed, view.game.clone());
        city.queued.view = Some(view);
        match game {
            Some(game) if game.ending.is_some() => self.tell_ending(id, &words, &game).await,
            // The window runs by the clock alone, since only one seat is asked in it.
            Some(game) if is_new_phase && game.clock.phase != Phase::Window => {
                let delay = millis(self.outbox.game_time(self.network.server.line_interval));
                self.run(move |city| irc::allow_time(city, game.clock, delay)).await.ok();
            }
            None if has_lapsed => _ = self.close_registration().await,
            _ => {}
        }
        self.watch_players(id).await;
    }

    pub async fn close_registration(&mut self) -> Outcome<()> {
        let words = self.words();
        let fault = self.run(irc::close_registration).await?;
        let closed = words.with_commands("ui.irc.closed", &["start"]);
        if let Some((fault, id)) = fault.zip(self.city.as_ref().map(|city| city.id.clone())) {
            let theirs =
                words.twg("start.enoughplayers", &closed).filter(|_| matches!(fault, Fault::TooFewPlayers { .. }));
            self.finish(&id, &theirs.unwrap_or_else(|| format!("{} {}", words.say(&fault.into()), words.say(&closed))));
        }
        Ok(())
    }

    async fn tell_ending(&mut self, id: &CityId, words: &Words, game: &GameView) {
        self.store(|write, _| write.share_replay(id, &tokens::id())).await;
        let token = self.env.store.replay_token(id).await.ok().flatten();
        let link =
            token.map_or_else(|| self.env.links.to_city(id), |it| self.env.links.to(&ReplayAccess::Link(it).path()));
        self.last_city = Some(id.clone());
        self.finish(id, &announcements::cast(words, game).unwrap_or_default());
        self.announce(&words.say(&words.with_commands("ui.irc.replay", &["start"]).with("link", link)));
    }

    fn finish(&mut self, id: &CityId, last_words: &str) {
        let Some(queued) = self.city.as_mut().map(|city| &mut city.queued) else { return };
        // After a restart the channel may still be moderated for a city that is gone.
        if queued.voices.moderated || (queued.is_resumed && queued.view.is_none()) {
            self.outbox.push(Lane::Game, Item::Voices(Voices::default()));
        }
        *queued = Queued { is_finished: true, ..Queued::default() };
        self.outbox.push(Lane::Game, Item::Finished(id.clone()));
        self.announce(last_words);
    }

    /// A player who is in the channel has the city open, as somebody with a page has.
    async fn watch_players(&mut self, id: &CityId) {
        let Some(Queued { view: Some(view), watches, .. }) = self.city.as_mut().map(|city| &mut city.queued) else {
            return;
        };
        let present = view.seats.keys().filter(|person| self.identities.is_present(person)).cloned();
        let mut wanted: Vec<_> = present.map(Some).chain([None]).collect();
        watches.retain(|viewer, _| wanted.contains(viewer));
        wanted.retain(|viewer| !watches.contains_key(viewer));
        for viewer in wanted {
            let person = viewer.clone();
            if let Ok(watch) = self.env.cities.run(id, move |city| CityWatch::open(city, person)).await {
                let page = self.env.open_pages.register(id, viewer.as_ref());
                watches.insert(viewer, (watch, page));
            }
        }
    }
}

/// Queues the difference between one view of the city and the last.
struct Teller<'a> {
    words: &'a Words,
    view: &'a IrcView,
    city: &'a mut FollowedCity,
    outbox: &'a mut Outbox,
    identities: &'a Identities,
}

impl<'a> Teller<'a> {
    fn is_new_phase(&self) -> bool {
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

    fn chat(&mut self, pause: Duration) {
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
        self.outbox.push(Lane::Game, Item::Told(self.city.id.clone(), number));
        for part in announcements::narration(self.words, self.view, message) {
            match part {
                Part::Line(text) => self.announce(&text),
                Part::DramaticPause => self.outbox.push(Lane::Game, Item::Pause(pause)),
            }
        }
        if message.key == "notice.started" {
            self.deal();
        }
    }

    fn relay(&mut self, number: i64, channel: Channel, name: &str, text: &str, is_first: bool) {
        let is_theirs = |own: &SeatView| self.view.names.get(own.seat.index()).is_some_and(|it| it == name);
        // After a restart it is no longer known which of a player's lines came from IRC.
        let is_from_irc = self.city.own_lines.remove(&number) || (is_first && self.view.seats.values().any(is_theirs));
        if channel == Channel::City {
            let told = Item::Told(self.city.id.clone(), number);
            let is_skipped = !is_from_irc && !self.outbox.relay(&To::Channel, &format!("<{name}> "), text, Some(told));
            self.city.queued.skipped += usize::from(is_skipped);
            return;
        }
        let speaker = format!("[{}] <{name}> ", self.words.line(briefings::chat_words(channel).1));
        for (person, own) in self.present() {
            if own.hears.contains(&channel) && !(is_from_irc && is_theirs(own)) {
                self.outbox.relay(&To::Player(person.clone()), &speaker, text, None);
            }
        }
    }

    fn voices(&mut self) {
        // A game that nobody plays must not keep the channel silent.
        let moderated = self.running().is_some() && !self.view.is_resting;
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

    fn seats(&mut self, is_new_phase: bool) {
        let Some(game) = &self.view.game else { return };
        let (words, present) = (self.words, self.present());
        let is_first = self.city.queued.view.as_ref().is_none_or(|view| view.game.is_none());
        let is_unread = |own: &SeatView| own.game.iter().flat_map(|it| &it.hand).any(|hand| hand.envelope.is_some());
        let owes_deal = is_first && self.view.seats.values().any(is_unread);
        if owes_deal {
            self.deal();
        }
        let is_nightfall = is_new_phase && game.clock.phase == Phase::Night;
        if is_nightfall {
            let living = present.iter().filter(|(_, own)| game.alive[own.seat.index()]);
            let texts =
                living.filter_map(|(person, own)| Some((*person, briefings::nightfall(words, own.game.as_ref()?))));
            self.say_alike(texts.collect(), "");
        }
        if owes_deal {
            self.outbox.push(Lane::Game, Item::Dealt(self.city.id.clone()));
        }
        let told = std::mem::take(&mut self.city.queued.seats);
        for (person, own) in present {
            let Some(own_game) = &own.game else { continue };
            let to = To::Player(person.clone());
            let mut lines = match told.get(person) {
                Some(before) => briefings::changes(words, before, own),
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
    fn warn(&mut self, marks: &[u32], is_new_phase: bool) {
        let left = announcements::time_left(self.view);
        let before = std::mem::replace(&mut self.city.queued.time_left, left).filter(|_| !is_new_phase);
        let Some((left, before)) = left.zip(before) else { return };
        if marks.iter().any(|&mark| (left..before).contains(&(Millis::from(mark) * SECOND))) {
            announcements::warning(self.words, self.view, left).into_iter().for_each(|line| self.announce(&line));
        }
    }
}
