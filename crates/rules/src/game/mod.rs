//! The true state of one game, and the one way to change it.

mod awards;
mod channels;
mod glance;
mod phases;
mod record;
mod resident;
mod resolution;
mod script;
mod steering;
mod story;
mod submit;
mod view;

use alibi_view::{
    Clock, Command, Deal, Entry, Fault, Half, Millis, Options, Phase, Refusal, RoleId, Rulebook, Seat, Setup, Slot,
    Team, Turn,
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub use channels::{Access, TeamAccess};
pub(crate) use glance::Dealer;
pub(crate) use resident::{Action, Resident, Standing};
pub(crate) use resolution::Resolution;
pub(crate) use script::{Cause, Cue};
pub(crate) use submit::require;

use crate::{
    ability::Act,
    chance::{Dice, Purpose, Seed},
    charter::Charter,
    chronicle::Chronicle,
    covers::Phone,
    deal,
    kind::{Kind, file},
    role::Role,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(crate) charter: Charter,
    pub(crate) seed: Seed,
    draws: u32,
    clock: Clock,
    residents: Vec<Resident>,
    /// What each seat's screen shows. Only the team list is ever read back from it.
    pub(crate) phones: Vec<Phone>,
    /// The public results.
    pub(crate) news: Vec<Entry>,
    /// The true team list: the mafia as dealt, and revealed Zombies.
    team: Vec<Seat>,
    /// Those whom a shot cannot kill.
    pub(crate) immune: Vec<Seat>,
    /// Offices that wait for a Citizen.
    vacancies: Vec<Slot>,
    /// Whom the mafia have settled on, from the window until dawn.
    pub(crate) victim: Option<Seat>,
    /// How many times somebody has been buried.
    burials: u32,
    winner: Option<Team>,
    pub(crate) record: record::Record,
    /// Whom the next draws are to pick, in a scenario.
    #[serde(skip)]
    pub(crate) fixed_lots: Vec<Seat>,
}

/// All that can happen to a game. A journal of these, with their times, replays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Resident(Seat, Command),
    /// The host removes a resident who is publicly alive.
    Remove(Seat),
    /// A seat passes to a substitute or a bot.
    Handover(Seat),
    /// Fires the fuses that are due, and ends the phase if its time is up.
    Tick,
    /// Gives back time that was lost to an outage.
    Postpone(Millis),
    Pause,
    Resume,
    /// Moves the end of the present day or night.
    Deadline(Millis),
    /// Ends the game with no winner.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// The one seat whose view may have changed, open ballots aside. `None` when anybody's may have.
    pub seen_by: Option<Seat>,
    /// Chance or a resolver was involved, so the state should be stored rather than left to a replay.
    pub milestone: bool,
}

impl Effect {
    pub(crate) const PUBLIC: Self = Self { seen_by: None, milestone: false };
    pub(crate) const MILESTONE: Self = Self { seen_by: None, milestone: true };

    pub(crate) fn private(seat: Seat) -> Self {
        Self { seen_by: Some(seat), milestone: false }
    }
}

impl Game {
    /// Deals a game by its set-up.
    pub fn start(setup: &Setup, players: usize, seed: Seed, now: Millis) -> Result<Self, Vec<Fault>> {
        let charter = Self::charter(setup, players)?;
        let seats = deal::deal(&charter.rulebook.mix, players, &mut seed.real(0));
        Ok(Self::seat(charter, seats, seed, now))
    }

    /// As [`Self::start`], with a wish or none for each seat.
    pub fn wished(setup: &Setup, wishes: &[Option<RoleId>], seed: Seed, now: Millis) -> Result<Self, Vec<Fault>> {
        let (charter, mut dice) = (Self::charter(setup, wishes.len())?, seed.real(0));
        let seats = deal::deal(&charter.rulebook.mix, wishes.len(), &mut dice);
        Ok(Self::seat(charter, crate::wishes::grant(seats, wishes, &mut dice), seed, now))
    }

    /// Starts a game with these roles, in seat order, in place of the set-up's deal.
    pub fn stacked(setup: &Setup, seats: Vec<Slot>, seed: Seed, now: Millis) -> Result<Self, Vec<Fault>> {
        let setup = Setup { deal: Deal::List(seats.clone()), ..setup.clone() };
        Ok(Self::seat(Self::charter(&setup, seats.len())?, seats, seed, now))
    }

    fn charter(setup: &Setup, players: usize) -> Result<Charter, Vec<Fault>> {
        let faults = deal::faults(setup, players);
        if faults.is_empty() { Ok(Charter::new(setup, players)) } else { Err(faults) }
    }

    pub(crate) fn seat(charter: Charter, seats: Vec<Slot>, seed: Seed, now: Millis) -> Self {
        let is_mafia = |seat: &Seat| Role::of(seats[seat.index()].role).team == Team::Mafia;
        let team: Vec<Seat> = charter.seats().filter(is_mafia).collect();
        let phone = |(seat, slot)| Phone::new(&charter, seed, seat, slot, &team);
        let phones = charter.seats().zip(&seats).map(phone).collect();
        let mut immune: Vec<Seat> = charter.seats().collect();
        immune.shuffle(&mut seed.real(1));
        immune.truncate(charter.players / 3);
        let mut game = Self {
            charter,
            seed,
            draws: 1,
            clock: Clock { turn: Turn(0), phase: Phase::Day, began: now, deadline: now, paused: None },
            record: record::Record::new(&seats),
            residents: seats.into_iter().map(Resident::new).collect(),
            phones,
            news: Vec::new(),
            team,
            immune,
            vacancies: Vec::new(),
            victim: None,
            burials: 0,
            winner: None,
            fixed_lots: Vec::new(),
        };
        game.open(Turn(0), now);
        game
    }

    /// A refusal leaves the game as it was.
    pub fn apply(&mut self, input: &Input, now: Millis) -> Result<Effect, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        match *input {
            Input::Resident(seat, ref command) => self.obey(self.known(seat)?, command, now),
            Input::Remove(seat) => self.remove(self.known(seat)?, now),
            Input::Handover(seat) => Ok(self.hand_over(self.known(seat)?)),
            Input::Tick => Ok(self.tick(now)),
            Input::Postpone(by) => Ok(self.postpone(by)),
            Input::Pause => self.pause(now),
            Input::Resume => self.resume(now),
            Input::Deadline(deadline) => self.set_deadline(deadline),
            Input::Stop => Ok(self.finish(now)),
        }
    }

    fn obey(&mut self, seat: Seat, command: &Command, now: Millis) -> Result<Effect, Refusal> {
        match command {
            &Command::Act { turn, role, ability, ref choice } => self.submit(seat, turn, role, ability, choice, now),
            &Command::Cancel { turn, role, ability } => self.cancel(seat, turn, role, ability),
            &Command::Ready { turn, ready } => self.set_ready(seat, turn, ready, now),
            &Command::Assume { role } => self.assume(seat, role),
            Command::OpenEnvelope => self.open_envelope(seat),
            Command::CloseEnvelope { play, word } => self.close_envelope(seat, *play, word.as_deref()),
            &Command::Seal { role } => self.seal(seat, role),
            Command::Forge { role, forgery } => self.forge(seat, *role, forgery),
            Command::BuildAlibi => self.build_alibi(seat),
            Command::Resign => self.depart(seat, now),
        }
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether it is day or night. A window belongs to its night.
    pub fn half(&self) -> Half {
        self.charter.half(self.clock.turn)
    }

    pub fn window_seconds(&self) -> Option<u32> {
        self.charter.rulebook.window_seconds
    }

    pub fn is_over(&self) -> bool {
        self.clock.phase == Phase::Over
    }

    /// `None` also for a game that was stopped.
    pub fn winner(&self) -> Option<Team> {
        self.winner
    }

    pub fn rulebook(&self) -> &Rulebook {
        &self.charter.rulebook
    }

    /// How many results have been published.
    pub fn news_count(&self) -> usize {
        self.news.len()
    }

    pub fn assumed(&self, seat: Seat) -> RoleId {
        self.phones.get(seat.index()).map_or(RoleId::CITIZEN, |phone| phone.assumed)
    }

    pub(crate) fn options(&self) -> &Options {
        self.charter.options()
    }

    pub(crate) fn has_window(&self) -> bool {
        self.charter.rulebook.window_seconds.is_some()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.charter.seats()
    }

    pub(crate) fn known(&self, seat: Seat) -> Result<Seat, Refusal> {
        if seat.index() < self.charter.players { Ok(seat) } else { Err(Refusal::NoSuchResident) }
    }

    /// Fresh dice for something that really happens.
    pub(crate) fn dice(&mut self) -> Dice {
        self.draws += 1;
        self.seed.real(self.draws)
    }

    pub(crate) fn draw_one(&mut self, among: &[Seat]) -> Option<Seat> {
        if among.len() > 1 { self.draw_lots(among.to_vec(), 1).pop() } else { among.first().copied() }
    }

    /// Dice for something that only this seat will see.
    pub(crate) fn own_dice(&self, seat: Seat, role: RoleId, purpose: Purpose, occasion: u32) -> Dice {
        self.seed.own(seat, role, purpose, occasion)
    }

    pub(crate) fn chronicle(&self) -> Chronicle {
        Chronicle::read(&self.charter.rulebook, self.charter.players, &self.news)
    }

    /// Gives a result to the whole city.
    pub(crate) fn publish(&mut self, mut entry: Entry) {
        Kind::of(&entry).trim(&mut entry, self.charter.options());
        self.phones.iter_mut().for_each(|phone| phone.hear(&entry));
        file(&mut self.news, entry);
    }

    /// Gives a result to the one who acted, under the role that they acted as.
    pub(crate) fn tell(&mut self, act: &Act, entry: Entry) {
        self.note_whisper(act.seat, Some(act.role), &entry, false);
        self.phones[act.seat.index()].receive(act.role, entry);
    }

    /// Gives a result to one resident, under every role.
    pub(crate) fn confide(&mut self, seat: Seat, entry: Entry) {
        self.phones[seat.index()].confided.push(entry.clone());
        self.note_whisper(seat, None, &entry, false);
        file(self.phones[seat.index()].own_news(&self.news), entry);
    }
}
