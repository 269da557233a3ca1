//! The true state, and the phones around it. `play` changes a game, and `screen` reads it.

use alibi_engine::{
    Catalogue, GameConfig, Seed, State, catalogue::Role, deal, history::PublicHistory, random::Stream, require,
};
use alibi_protocol::{
    Clock, Deal, Entry, Fault, Half, Millis, PrivateResult, Refusal, RoleId, Rulebook, Seat, Setup, Slot, Turn, Winner,
};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::{
    ending_cache::EndingCache,
    imagine::PublicFacts,
    phone::{Envelopes, Persona, Phone},
    pretend::Assumptions,
    record::CoverRecord,
};

/// It is stored whole, so a new field, here or in anything that it holds, needs `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(crate) state: State,
    /// By seat.
    pub(crate) phones: Vec<Phone>,
    pub(crate) record: CoverRecord,
    #[serde(skip)]
    pub(crate) ending_cache: EndingCache,
}

impl Game {
    /// Deals a game of built-in roles by its set-up.
    pub fn start(setup: &Setup, players: usize, seed: Seed, now: Millis) -> Result<Self, Vec<Fault>> {
        GameConfig::new(Catalogue::built_in(), setup, players).map(|config| Self::dealt(config, seed, now))
    }

    /// As [`Self::start`], with a wish or none for each seat.
    pub fn wished(setup: &Setup, wishes: &[Option<RoleId>], seed: Seed, now: Millis) -> Result<Self, Vec<Fault>> {
        let (config, mut rng) = (GameConfig::new(Catalogue::built_in(), setup, wishes.len())?, seed.for_draw(0));
        let seats = deal::deal(&config.catalogue, &config.rulebook.mix, wishes.len(), &mut rng);
        Ok(Self::seated(config, deal::grant_wishes(seats, wishes, &mut rng), seed, now))
    }

    /// Starts a game with these built-in roles, in seat order, in place of the set-up's deal.
    pub fn stacked(setup: &Setup, seats: Vec<Slot>, seed: Seed, now: Millis) -> Result<Self, Vec<Fault>> {
        let setup = Setup { deal: Deal::List(seats.clone()), ..setup.clone() };
        Ok(Self::seated(GameConfig::new(Catalogue::built_in(), &setup, seats.len())?, seats, seed, now))
    }

    pub fn dealt(config: GameConfig, seed: Seed, now: Millis) -> Self {
        let seats = deal::deal(&config.catalogue, &config.rulebook.mix, config.players, &mut seed.for_draw(0));
        Self::seated(config, seats, seed, now)
    }

    /// `seats` must be a deal that the config could give.
    pub fn seated(config: GameConfig, seats: Vec<Slot>, seed: Seed, now: Millis) -> Self {
        let state = State::new(config, seats, seed, now);
        let mut phones: Vec<Phone> = state.seats().map(|seat| new_phone(&state, seat)).collect();
        if state.config().pretends() {
            let history = PublicHistory::read(phones.len(), []);
            let facts = PublicFacts::new(state.config(), &history);
            for seat in state.seats() {
                // Drawn for the members too, so that the work is the same whoever they are.
                let list = Assumptions::new(&facts, seed, seat).team_list(&[]);
                if !state.role(seat).is_in_team() {
                    phones[seat.index()].team = list;
                }
            }
        }
        Self { state, phones, record: CoverRecord::default(), ending_cache: EndingCache::default() }
    }

    /// The true state. Nothing that is sent to a player may be taken from it.
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn catalogue(&self) -> &Catalogue {
        self.state.catalogue()
    }

    pub fn rulebook(&self) -> &Rulebook {
        &self.state.config().rulebook
    }

    pub fn clock(&self) -> Clock {
        self.state.clock()
    }

    /// When the game next needs a [tick](crate::Input::Tick). It is a secret, since it may be a fuse.
    pub fn due(&self) -> Option<Millis> {
        self.state.due()
    }

    /// Whether it is day or night. A window belongs to its night.
    pub fn half(&self) -> Half {
        self.state.half()
    }

    pub fn window_seconds(&self) -> Option<u32> {
        self.rulebook().window_seconds
    }

    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    /// `None` also for a game that was stopped.
    pub fn winner(&self) -> Option<Winner> {
        self.state.outcome().winner()
    }

    /// How many results have been published.
    pub fn news_count(&self) -> usize {
        self.state.news().len()
    }

    pub fn publicly_alive(&self, seat: Seat) -> bool {
        self.state.publicly_alive(seat)
    }

    /// The role on show.
    pub fn assumed(&self, seat: Seat) -> RoleId {
        self.phones.get(seat.index()).map_or(RoleId::CITIZEN, |phone| phone.assumed)
    }

    pub(crate) fn phone(&self, seat: Seat) -> &Phone {
        &self.phones[seat.index()]
    }

    pub(crate) fn phone_mut(&mut self, seat: Seat) -> &mut Phone {
        &mut self.phones[seat.index()]
    }

    /// Keeps a private result for the ending. `role` is `None` when it came under every role.
    pub(crate) fn record_result(&mut self, seat: Seat, role: Option<RoleId>, entry: &Entry, made_up: bool) {
        if !self.state.config().simulated {
            let turn = Turn(entry.turn.0.saturating_sub(1));
            self.record.results.push(PrivateResult { turn, seat, role, entry: entry.clone(), made_up });
        }
    }

    pub(crate) fn has_covers(&self) -> bool {
        self.state.options().covers
    }

    /// A role of the city that can serve as a cover.
    pub fn cover(&self, role: RoleId) -> Result<&Role, Refusal> {
        require(self.has_covers(), Refusal::CoversOff)?;
        self.catalogue().find(role).ok_or(Refusal::NoSuchRole)
    }
}

fn new_phone(state: &State, seat: Seat) -> Phone {
    let (config, own) = (state.config(), &state.resident(seat).slot);
    let mut phone = Phone::new(if config.options().covers { RoleId::CITIZEN } else { own.role });
    for role in config.catalogue.roles().iter().filter(|role| config.options().covers && role.id != own.role) {
        // Seats of one role may differ in their parameters, and a cover has those of any.
        let slots: Vec<&Slot> = config.rulebook.mix.slots.iter().filter(|slot| slot.role == role.id).collect();
        let slot = match slots.iter().all(|slot| slot.params.is_empty()) {
            true => None,
            false => slots.choose(&mut state.seed().for_seat(seat, role.id, Stream::Slot, 0)),
        };
        phone.personas.insert(role.id, Persona::new(role, &slot.map(|slot| slot.params.clone()).unwrap_or_default()));
    }
    phone.personas.insert(own.role, Persona::new(state.role(seat), &own.params));
    phone.envelopes = Envelopes::with_true(own.role);
    if state.role(seat).is_in_team() {
        phone.team = state.team().to_vec();
    }
    phone
}
