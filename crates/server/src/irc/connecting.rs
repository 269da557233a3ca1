//! Staying connected: the loop that reads and sends, and what happens while there is no connection.

use std::convert::Infallible;
use std::future::pending;
use std::time::Duration;

use alibi_irc::{Connection, Fault, Session, Wake};
use alibi_protocol::{Message, Millis};
use alibi_store::IrcState;
use futures_util::future::select_all;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until};

use super::bot::{Bot, FollowedCity, Queued};
use super::outbox::{Item, Lane, To};
use crate::games::irc;
use crate::time::millis;

/// The wait before connecting again. It doubles after each connection that did not last that long.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// The city is read this often, for the sake of warnings, and whenever it has changed.
const TICK: Duration = Duration::from_secs(1);

impl Bot {
    /// `lost` is how long the channel has been without a bot while its clock ran. The connection is kept in `slot`, so
    /// that it outlives this future.
    pub async fn stay_connected(&mut self, slot: &mut Option<Connection>, lost: Millis) -> Infallible {
        let mut wait = FIRST_WAIT;
        self.fall_silent(lost).await;
        loop {
            let (began, settings) = (Instant::now(), self.network.server.clone());
            let fault = match self.while_away(Connection::open(&settings)).await {
                Ok(connection) => {
                    let Err(fault) = self.converse(slot.insert(connection)).await;
                    fault
                }
                Err(fault) => fault,
            };
            (*slot, self.session) = (None, Session::new(&settings));
            self.identities.forget_roster();
            self.fall_silent(if let Fault::Silent(silence) = fault { millis(silence) } else { 0 }).await;
            self.note_state(IrcState::Connecting).await;
            self.note_error(&fault.to_string()).await;
            if began.elapsed() > LONGEST_WAIT {
                wait = FIRST_WAIT;
            }
            self.while_away(sleep(wait)).await;
            wait = LONGEST_WAIT.min(wait * 2);
        }
    }

    /// Lets the channel talk while the bot is gone, and stops the clock.
    pub async fn leave(&mut self, connection: Option<Connection>) {
        if let Some(mut connection) = connection {
            if self.voices.is_some() {
                self.session.set_modes(false, |_| None);
            }
            // Only the first line, which has `-m`, so that the server does not take this for a flood.
            for line in self.session.next_line().into_iter().chain(["QUIT :Alibi".to_owned()]) {
                connection.send(&line, false).await.ok();
            }
        }
        self.stop_clock(0).await;
    }

    /// A game may start or be resumed in a browser meanwhile.
    async fn while_away<T>(&self, work: impl Future<Output = T>) -> T {
        let keep_stopped = async {
            loop {
                sleep(TICK).await;
                self.stop_clock(0).await;
            }
        };
        tokio::select! {
            done = work => done,
            never = keep_stopped => never,
        }
    }

    async fn stop_clock(&self, lost: Millis) {
        if self.city.is_some() {
            self.run(move |city| irc::go_away(city, lost)).await.ok();
        }
    }

    /// Drops what was waiting. It is made again from the city, from the last line that went out.
    async fn fall_silent(&mut self, lost: Millis) {
        self.outbox.clear();
        if let Some(city) = &mut self.city {
            let voices = self.voices.clone().unwrap_or_default();
            city.queued = Queued { is_resumed: true, line: city.told, voices, ..Queued::default() };
        }
        self.stop_clock(lost).await;
    }

    async fn converse(&mut self, connection: &mut Connection) -> Result<Infallible, Fault> {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let wants_to_send = self.session.has_waiting_line() || self.outbox.is_ready();
            let pause = self.outbox.paused_until();
            tokio::select! {
                biased;
                _ = ticks.tick() => match self.session.can_speak() {
                    true => self.follow().await,
                    false => self.stop_clock(0).await,
                },
                () = city_changed(&mut self.city) => self.follow().await,
                wake = connection.wait(wants_to_send) => match wake? {
                    Wake::Line(line) => self.receive(&line).await?,
                    Wake::KeepUp { is_quiet } => self.session.keep_up(is_quiet),
                    Wake::MaySend => self.send_next(connection).await?,
                },
                () = sleep_until(pause.unwrap_or_else(Instant::now)), if pause.is_some() => {}
            }
        }
    }

    async fn receive(&mut self, line: &str) -> Result<(), Fault> {
        let (could_speak, version) = (self.session.can_speak(), self.session.roster().version());
        let events = self.session.receive(line)?;
        let has_news = !events.is_empty() || version != self.session.roster().version();
        self.outbox.line_bytes = self.session.text_bytes();
        for event in events {
            // A change of nick must be followed first, or its player would seem to have left.
            if !matches!(event, alibi_irc::Event::Changed { .. }) {
                self.identities.locate(self.session.roster());
            }
            self.hear(event).await;
        }
        self.identities.locate(self.session.roster());
        let can_speak = self.session.can_speak();
        if could_speak && !can_speak {
            self.fall_silent(0).await;
        }
        if can_speak && !std::mem::replace(&mut self.has_greeted, true) {
            self.announce(&self.greeting());
        }
        if has_news || can_speak != could_speak {
            self.follow().await;
        }
        self.set_modes();
        self.note_session().await;
        Ok(())
    }

    async fn note_session(&mut self) {
        let state = match &self.session {
            session if session.has_ops() => IrcState::Ready,
            session if session.can_speak() => IrcState::WithoutOps,
            session if session.is_inside() => IrcState::Muted,
            session if session.is_welcomed() => IrcState::Outside,
            _ => IrcState::Connecting,
        };
        if state == IrcState::Muted && self.state != state {
            self.ask_for_ops().await;
        }
        self.note_state(state).await;
    }

    /// Tells the players why their game stands still, since the channel cannot be told.
    async fn ask_for_ops(&mut self) {
        let Ok(view) = self.run(|city| Ok(irc::view(city, i64::MAX))).await else { return };
        self.identities.set_players(&view.players);
        self.identities.locate(self.session.roster());
        let line = Message::new("ui.irc.muted").with("channel", self.network.server.channel.as_str());
        let line = self.words().say(&line);
        view.seats.into_keys().for_each(|person| self.outbox.say(Lane::Reply, To::Player(person), &line));
    }

    async fn note_state(&mut self, state: IrcState) {
        if std::mem::replace(&mut self.state, state) != state {
            tracing::info!(network = self.network.name, state = state.as_str(), "IRC");
            self.store(|write, network| write.set_irc_state(network, state)).await;
        }
    }

    fn set_modes(&mut self) {
        let Some(voices) = self.voices.as_ref().filter(|_| self.session.is_inside()) else { return };
        let identities = &self.identities;
        self.session.set_modes(voices.moderated, |nick| voices.players.get(identities.player_at(nick)?).copied());
        // Not before the server's echo, since the line may be lost with its connection.
        self.voices.take_if(|voices| !voices.moderated && !self.session.is_known_moderated());
    }

    async fn send_next(&mut self, connection: &mut Connection) -> Result<(), Fault> {
        if let Some(line) = self.session.next_line() {
            return connection.send(&line, self.session.is_welcomed()).await;
        }
        match self.outbox.pop() {
            Some(Item::Line(address, text)) => {
                let target = match &address.to {
                    To::Channel => Some(self.network.server.channel.as_str()),
                    To::Player(person) => self.identities.nick(self.session.roster(), person),
                    To::Nick(nick) => Some(nick.as_str()),
                };
                // A player who has left is told everything again when they are back.
                if let Some(target) = target {
                    connection.send(&self.session.message(target, address.is_notice, &text), true).await?;
                }
            }
            Some(Item::Told(id, line)) => {
                self.city.iter_mut().filter(|city| city.id == id).for_each(|city| city.told = city.told.max(line));
                self.store(|write, _| write.set_irc_told(&id, line)).await;
            }
            Some(Item::Voices(voices)) => {
                self.voices = Some(voices);
                self.session.forget_attempts();
                self.set_modes();
            }
            Some(Item::Dealt(id)) => _ = self.env.cities.run(&id, irc::open_envelopes).await,
            Some(Item::Finished(id)) => {
                self.city.take_if(|city| city.id == id);
                self.store(|write, _| write.end_irc_city(&id)).await;
            }
            Some(Item::Pause(_)) | None => {}
        }
        Ok(())
    }
}

async fn city_changed(city: &mut Option<FollowedCity>) {
    let watches = city.iter_mut().flat_map(|city| city.queued.watches.values_mut());
    let changes: Vec<_> = watches.map(|(watch, _)| Box::pin(watch.changed())).collect();
    if changes.is_empty() { pending().await } else { drop(select_all(changes).await) }
}
