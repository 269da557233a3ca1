//! A city's bots: seating them, carrying their moves and lines, and telling them what people said.

use std::collections::BTreeMap;

use alibi_bots::{BotInput, BotScreen, BotStep, Move, PublicKnowledge, Reason, Remark, Saying};
use alibi_covers::Input;
use alibi_i18n::Translator;
use alibi_i18n::commands::{ChatIntent, intents};
use alibi_protocol::limits::{BOTS, SEATS};
use alibi_protocol::{Channel, Command, Faction, Line, Message, Millis, Phase, Seat, Turn};
use serde::{Deserialize, Serialize};

use super::state::{Event, Mind};
use super::{City, Desk, Room};
use crate::Outcome;
use crate::limits::{REMARKS_PER_LINE, REMARKS_PER_TURN};

/// What has been said since the city first had a bot, as far as bots understand it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Talk {
    minutes: Vec<Remark>,
    huddle: Vec<Remark>,
    /// How often each person has picked a victim in the latest night in which they did.
    #[serde(default)]
    picks: BTreeMap<Seat, (Turn, usize)>,
}

impl City {
    fn bots(&self) -> usize {
        self.residents.iter().filter(|dweller| dweller.person().is_none()).count()
    }

    /// Sets the time of each bot for which `when` has one. It is told the bot's seat and present time.
    fn wake_bots(&mut self, when: impl Fn(Seat, Option<Millis>) -> Option<Millis>) {
        for (seat, dweller) in Seat::all(self.residents.len()).zip(&mut self.residents) {
            if let Mind::Bot { wakes, .. } = &mut dweller.mind {
                *wakes = when(seat, *wakes);
            }
        }
    }

    /// In a new phase every bot starts over. Otherwise those that had finished look up again.
    pub(super) fn rouse_bots(&mut self, new_phase: bool, now: Millis) {
        let Some(clock) = self.running().map(|game| game.clock()) else { return };
        let next = |seat| BotStep::next(&clock, seat, now).unwrap_or_else(|| BotStep::again(&clock, seat, now));
        self.wake_bots(|seat, wakes| wakes.filter(|_| !new_phase).or(Some(next(seat))));
    }

    pub(super) fn rest_bot(&mut self, bot: Seat, now: Millis) {
        let next = self.running().and_then(|game| BotStep::next(&game.clock(), bot, now));
        self.wake_bots(|seat, wakes| if seat == bot { next } else { wakes });
    }

    /// A person's pick for the kill wakes the bots at once, so that they follow it before the person presses Ready. It
    /// does so whether or not the pick counts.
    pub(super) fn note_pick(&mut self, input: &Input, now: Millis) {
        let Input::Resident(
            seat,
            Command::Act { ability, .. } | Command::ActSealed { ability, .. } | Command::ActWithWord { ability, .. },
        ) = *input
        else {
            return;
        };
        let Some(game) = self.running().filter(|game| game.clock().phase == Phase::Night) else { return };
        let is_kill = game.catalogue().kill().is_some_and(|kill| kill.id == ability);
        if !is_kill || self.residents[seat.index()].person().is_none() || self.bots() == 0 {
            return;
        }
        let turn = game.clock().turn;
        let earlier = self.talk.picks.get(&seat).filter(|(night, _)| *night == turn).map_or(0, |&(_, picks)| picks);
        if earlier < REMARKS_PER_TURN {
            self.talk.picks.insert(seat, (turn, earlier + 1));
            self.wake_bots(|_, wakes| wakes.or(Some(now)));
        }
    }

    pub(super) fn note_remark(&mut self, channel: Channel, remark: Remark, now: Millis) {
        let notes = if channel == Channel::Team { &mut self.talk.huddle } else { &mut self.talk.minutes };
        let today = notes.partition_point(|other| other.turn < remark.turn);
        let mut theirs = (today..notes.len()).filter(|&at| notes[at].seat == remark.seat);
        // Past the limit a resident's latest word replaces the one before, and wakes nobody.
        let spent = theirs.clone().count() >= REMARKS_PER_TURN;
        if let Some(last) = theirs.next_back().filter(|_| spent) {
            notes.remove(last);
        }
        notes.push(remark);
        if spent || self.residents.get(remark.seat.index()).is_none_or(|dweller| dweller.person().is_none()) {
            return;
        }
        match (channel, self.running().map(|game| game.clock().phase)) {
            // At once, so that a person may name a victim and press Ready. By day a stir would show the city that
            // somebody had written.
            (Channel::Team, Some(Phase::Night)) => self.wake_bots(|_, wakes| wakes.or(Some(now))),
            (Channel::City, Some(Phase::Day)) => self.rouse_bots(false, now),
            _ => {}
        }
    }
}

impl Desk {
    /// Seats bots until the city has this many residents, or seats none.
    pub(super) fn fill_with_bots(&mut self, residents: usize) -> Outcome<()> {
        self.check_lobby()?;
        let wanted = residents.saturating_sub(self.city.residents.len());
        if residents > SEATS {
            return Err(Message::new("problem.city_full").with("most", SEATS).into());
        }
        if self.city.bots() + wanted > BOTS {
            return Err(Message::new("problem.too_many_bots").with("most", BOTS).into());
        }
        (0..wanted).try_for_each(|_| self.add_bot())
    }

    /// A bot has its own seat's phone, the channels of that seat and the commands that a person has, and nothing else.
    pub(super) fn move_bot(&mut self, seat: Seat) -> Outcome<()> {
        let Some(seed) = self.awake(seat) else { return Ok(()) };
        // No refusal may hold up the city, so a bot that meets one leaves that move out.
        while let Some(command) = alibi_bots::envelope_command(&self.game()?.view(Some(seat)), seed) {
            if self.command_seat(seat, command).is_err() {
                break;
            }
        }
        let (game, word) = (self.game()?, self.digest_word(seat, Some(&alibi_bots::word(seed)))?.unwrap_or_default());
        let (screen, access) = (BotScreen::read(game, seat, &word), game.team_access(seat, Some(&word)));
        let people = self.city.seats().filter(|(_, dweller)| dweller.person().is_some()).map(|(seat, _)| seat);
        let catalogue = game.state().config().catalogue.clone();
        let mut public = PublicKnowledge::new(catalogue, &game.view(None), &self.city.talk.minutes).with_humans(people);
        let team_chat = access.hears.then_some(&self.city.talk.huddle[..]);
        let (turn, step) = (screen.view.clock.turn, BotStep::due(&screen.view.clock, seat, self.now));

        let mut commands = Vec::new();
        for next in alibi_bots::moves(BotInput { screen: &screen, public: &public, team_chat }, step, seed) {
            match next {
                Move::Do(command) => commands.push(command),
                Move::Say(saying) => {
                    self.voice(seat, Channel::City, saying)?;
                    public.hear(Remark { turn, seat, saying });
                }
                Move::SayToTeam(saying) if access.is_heard => self.voice(seat, Channel::Team, saying)?,
                Move::SayToTeam(_) => {}
            }
        }
        if step == BotStep::Act && screen.view.hand.as_ref().is_some_and(|hand| hand.ready == Some(false)) {
            commands.push(Command::Ready { turn, ready: true });
        }
        for command in alibi_bots::keep_cover(self.game()?, &screen, &public).into_iter().chain(commands) {
            _ = self.command_seat(seat, command);
            // Its own move may have ended the phase, and then it waits like the others.
            if self.awake(seat).is_none() {
                return Ok(());
            }
        }
        self.record(Event::BotDone(seat))
    }

    /// The seed of a bot whose time has come.
    fn awake(&self, seat: Seat) -> Option<u64> {
        match self.city.residents[seat.index()].mind {
            Mind::Bot { seed, wakes: Some(wakes) } if wakes <= self.now && !self.city.is_over() => Some(seed),
            _ => None,
        }
    }

    /// It is stored as plain text, like a person's, so that a line forged under a bot's name looks the same.
    fn voice(&mut self, seat: Seat, channel: Channel, saying: Saying) -> Outcome<()> {
        if let Some(message) = saying.message() {
            let (pack, names) =
                (self.hall.0.config.library.table_or_default(&self.city.settings.pack), self.city.names());
            let translator = Translator { interface: &pack, narration: &pack, names: &names };
            let text = translator.say_with_seed(&message, rand::random()).to_string();
            self.write_down(&Room::Shared(channel), Line::Said { name: self.city.name(seat), text });
        }
        self.remark(seat, channel, saying)
    }

    /// Tells the bots what a resident has said or, under open ballots, done.
    pub(super) fn remark(&mut self, seat: Seat, channel: Channel, saying: Saying) -> Outcome<()> {
        let Some(game) = self.city.running().filter(|_| self.city.bots() > 0) else { return Ok(()) };
        self.record(Event::Remarked { channel, remark: Remark { turn: game.clock().turn, seat, saying } })
    }

    /// What bots make of a person's line. It is read alike wherever it goes, so its time tells no notebook from a chat.
    pub(super) fn understand(&self, channel: Channel, text: &str) -> Vec<Saying> {
        let Some(game) = self.city.running().filter(|_| self.city.bots() > 0) else { return Vec::new() };
        let roles: Vec<_> = game.rulebook().roles.iter().map(|card| card.id).collect();
        let pack = self.hall.0.config.library.table_or_default(&self.city.settings.pack);
        let intents = intents(text, &pack, &self.city.names(), &roles);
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
}
