//! Bringing what happens in the city to the channel and to its players.

use std::time::Duration;

use alibi_protocol::limits::WARNING_SECONDS;
use alibi_protocol::{CityId, Fault, GameView, Phase, ProblemKind, ReplayAccess};
use alibi_store::tokens;

use super::announcements;
use super::bot::{Bot, FollowedCity, Queued};
use super::outbox::{Item, Lane, Voices};
use super::teller::Teller;
use super::words::Words;
use crate::error::Outcome;
use crate::games::irc::{self, CityWatch, IrcView};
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
        teller.hidden_chats();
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
