//! The true state of one game. `play` holds every way in which it changes.

use std::collections::BTreeMap;

use alibi_protocol::{
    AbilityId, Choice, Clock, Entry, Half, Millis, Options, ParamId, Phase, Refusal, RoleId, Seat, Slot, Turn,
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{
    catalogue::{Ability, Catalogue, ChosenBy, Passive, Role},
    config::GameConfig,
    history::When,
    random::Seed,
    record::Record,
    resolver::{Grave, SeatSampler},
    victory::Outcome,
};

/// It is stored whole, so a new field, here or in anything that it holds, needs `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) config: GameConfig,
    pub(crate) seed: Seed,
    draws: u32,
    pub(crate) clock: Clock,
    pub(crate) residents: Vec<ResidentState>,
    /// The public results.
    pub(crate) news: Vec<Entry>,
    /// The true team list: its members as dealt, and those who were seen to rise.
    pub(crate) team: Vec<Seat>,
    /// Those whom a shot cannot kill.
    pub immune: Vec<Seat>,
    /// Offices that wait for a Citizen.
    pub(crate) vacancies: Vec<Slot>,
    /// Whom the group has settled on, from the window until dawn.
    pub(crate) victim: Option<Seat>,
    /// How many public deaths there have been.
    pub(crate) burials: u32,
    pub(crate) outcome: Outcome,
    pub(crate) record: Record,
    /// Whom the next draws are to pick, in a scenario.
    #[serde(skip)]
    pub fixed_draws: Vec<Seat>,
    #[serde(skip)]
    pub(crate) events: Vec<StateEvent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResidentState {
    pub dealt: RoleId,
    /// The true role, with its parameters.
    pub slot: Slot,
    pub alive: bool,
    /// Set while the city takes them for dead.
    pub(crate) grave: Option<Grave>,
    /// For a revived resident, how many dawns pass before the one that reveals them.
    pub(crate) hiding: Option<u32>,
    /// Real uses spent under the true role.
    pub(crate) spent: BTreeMap<AbilityId, u32>,
    /// How many public deaths there had been when they took on their role.
    pub(crate) took_office: u32,
    pub(crate) armour: u32,
    pub ready: bool,
    pub pending: Vec<PendingAction>,
}

/// An action that waits for its trigger. A resident has at most one for each role and ability.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingAction {
    pub role: RoleId,
    pub ability: AbilityId,
    pub choice: Choice,
    /// It was submitted under the true role, by somebody alive.
    pub genuine: bool,
    /// It needs the true team, but was submitted while the list on the screen was forged.
    #[serde(default)]
    pub disarmed: bool,
    pub fuse: Option<Millis>,
    pub seal: Seal,
}

/// Where a pending action shows on its holder's screen. This does not affect what the action does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seal {
    Open,
    Sealed,
    /// Behind the word with this digest.
    Word(String),
}

/// What has happened since [`State::take_events`], for the screens to follow.
#[derive(Clone, Debug, PartialEq)]
pub enum StateEvent {
    Published(Entry),
    /// A true result, for the role that it was asked under.
    RoleResult {
        seat: Seat,
        role: RoleId,
        entry: Entry,
    },
    /// A true result for one resident, under every role.
    SeatResult {
        seat: Seat,
        entry: Entry,
    },
    Spent {
        seat: Seat,
        role: RoleId,
        ability: AbilityId,
    },
    /// It comes before the events for the deaths and changes of role that it caused.
    Resolved(Resolved),
    Died(Seat),
    Returned(Seat),
    Changed {
        seat: Seat,
        from: RoleId,
        to: Slot,
        when: When,
    },
}

/// A trigger, or an action between triggers, in a game with covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Resolved {
    /// The time that its results carry.
    pub when: When,
    /// The half of a day that it ended.
    pub ended: Option<Half>,
    /// Each seat's true role as it began.
    pub roles: Vec<RoleId>,
    /// Every action that the publicly living submitted for it. `genuine` says whether it counted.
    pub actions: Vec<(Seat, PendingAction)>,
}

impl ResidentState {
    fn new(catalogue: &Catalogue, slot: Slot) -> Self {
        Self {
            dealt: slot.role,
            armour: catalogue.role(slot.role).has(Passive::Armour).into(),
            slot,
            alive: true,
            grave: None,
            hiding: None,
            spent: BTreeMap::new(),
            took_office: 0,
            ready: false,
            pending: Vec::new(),
        }
    }
}

impl State {
    /// The first day or night of a game with these seats, whose roles the config has.
    pub fn new(config: GameConfig, seats: Vec<Slot>, seed: Seed, now: Millis) -> Self {
        let is_member = |seat: &Seat| config.catalogue.role(seats[seat.index()].role).is_in_team();
        let mut immune: Vec<Seat> = config.seats().collect();
        immune.shuffle(&mut seed.for_draw(1));
        immune.truncate(config.players / 3);
        Self {
            seed,
            draws: 1,
            clock: opening_clock(&config, Turn(0), now),
            team: config.seats().filter(is_member).collect(),
            record: Record::new(&seats),
            residents: seats.into_iter().map(|slot| ResidentState::new(&config.catalogue, slot)).collect(),
            config,
            news: Vec::new(),
            immune,
            vacancies: Vec::new(),
            victim: None,
            burials: 0,
            outcome: Outcome::Running,
            fixed_draws: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn take_events(&mut self) -> Vec<StateEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn config(&self) -> &GameConfig {
        &self.config
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.config.catalogue
    }

    pub fn options(&self) -> &Options {
        self.config.options()
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether it is day or night. A window belongs to its night.
    pub fn half(&self) -> Half {
        self.config.half(self.clock.turn)
    }

    pub fn is_over(&self) -> bool {
        self.clock.phase == Phase::Over
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    pub fn news(&self) -> &[Entry] {
        &self.news
    }

    pub fn team(&self) -> &[Seat] {
        &self.team
    }

    pub fn victim(&self) -> Option<Seat> {
        self.victim
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn has_window(&self) -> bool {
        self.config.rulebook.window_seconds.is_some()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.config.seats()
    }

    pub fn known(&self, seat: Seat) -> Result<Seat, Refusal> {
        if seat.index() < self.config.players { Ok(seat) } else { Err(Refusal::NoSuchResident) }
    }

    pub fn resident(&self, seat: Seat) -> &ResidentState {
        &self.residents[seat.index()]
    }

    pub(crate) fn resident_mut(&mut self, seat: Seat) -> &mut ResidentState {
        &mut self.residents[seat.index()]
    }

    /// The true role.
    pub fn role(&self, seat: Seat) -> &Role {
        self.catalogue().role(self.resident(seat).slot.role)
    }

    /// Whether that is the true role of a resident who is truly alive.
    pub fn holds(&self, seat: Seat, role: RoleId) -> bool {
        self.resident(seat).alive && self.resident(seat).slot.role == role
    }

    pub fn publicly_alive(&self, seat: Seat) -> bool {
        self.resident(seat).grave.is_none()
    }

    pub fn publicly_living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.publicly_alive(seat))
    }

    /// A parameter of the true role that cannot be unlimited.
    pub(crate) fn param(&self, seat: Seat, param: ParamId) -> Option<u32> {
        let default = self.role(seat).params.iter().find(|spec| spec.id == param)?.default;
        self.resident(seat).slot.params.get(&param).copied().unwrap_or(default)
    }

    /// The real uses of the true role's ability. `None` is unlimited.
    pub(crate) fn uses_left(&self, seat: Seat, ability: &Ability) -> Option<u32> {
        let resident = self.resident(seat);
        let limit =
            ability.counts_uses().then(|| ability.limit(&self.role(seat).params_with(&resident.slot.params)))??;
        Some(limit.saturating_sub(resident.spent.get(&ability.id).copied().unwrap_or(0)))
    }

    /// Whether all of a seat's roles have one choice for this ability.
    pub fn is_shared(&self, ability: &Ability) -> bool {
        ability.chosen_by == ChosenBy::City && self.config.shares_ballot()
    }

    pub fn pending(&self, seat: Seat, role: RoleId, ability: &Ability) -> Option<&PendingAction> {
        let shared = self.is_shared(ability);
        self.resident(seat)
            .pending
            .iter()
            .find(|action| action.ability == ability.id && (shared || action.role == role))
    }
}

pub(crate) fn opening_clock(config: &GameConfig, turn: Turn, now: Millis) -> Clock {
    let half = config.half(turn);
    let phase = if half == Half::Day { Phase::Day } else { Phase::Night };
    Clock { turn, phase, began: now, deadline: now.saturating_add(config.length(half)), paused: None }
}

impl SeatSampler for State {
    /// Each draw uses a new generator. A scenario may fix its outcome.
    fn draw(&mut self, mut among: Vec<Seat>, count: usize) -> Vec<Seat> {
        self.draws += 1;
        among.shuffle(&mut self.seed.for_draw(self.draws));
        if self.fixed_draws.get(..count).is_some_and(|fixed| fixed.iter().all(|seat| among.contains(seat))) {
            among = self.fixed_draws.drain(..count).collect();
        }
        among.truncate(count);
        self.record.drawn.extend(&among);
        among
    }
}
