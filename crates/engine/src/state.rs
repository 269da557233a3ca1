//! The true state of one game. `play` holds every way in which it changes.

use std::collections::BTreeMap;

use alibi_protocol::{
    AbilityId, Channel, Choice, Clock, Entry, Faction, Goal, Half, Millis, Options, ParamId, Phase, Refusal, RoleId,
    Seat, Slot, Stage, Turn, Value,
};
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{
    catalogue::{Ability, Catalogue, ChosenBy, Passive, Role},
    config::GameConfig,
    history::When,
    random::Seed,
    record::Record,
    resolver::{Grave, SeatSampler, Status},
    results::{QUARRY, UNMASKING},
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
    /// The true team list: its members as dealt, those who joined, and those who were seen to rise.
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
    /// Everybody who is or was in the Masons or the cult.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) groups: BTreeMap<Channel, Vec<Seat>>,
    #[serde(default)]
    pub(crate) lovers: Option<[Seat; 2]>,
    /// Those who may not speak to the city today.
    #[serde(default)]
    pub(crate) silenced: Vec<Seat>,
    /// The night on which the team has a second kill.
    #[serde(default)]
    pub(crate) second_kill: Option<Turn>,
    /// Those between whom today's runoff is held.
    #[serde(default)]
    pub(crate) runoff: Vec<Seat>,
    /// Set from a death until the time to aim is up.
    #[serde(default)]
    pub(crate) last_aim: Option<LastAim>,
    /// The first turn that began after the last death. A game that was stored without it has none until its next death.
    #[serde(default)]
    pub(crate) quiet_since: Option<Turn>,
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
    #[serde(default, skip_serializing_if = "Status::is_plain")]
    pub status: Status,
    pub ready: bool,
    pub pending: Vec<PendingAction>,
}

/// The few seconds in which those who have just died may aim.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastAim {
    /// Each with whom they had truly aimed at before.
    pub dying: Vec<(Seat, Option<Seat>)>,
    /// Whom they name now, whether or not their role can fire.
    pub chosen: BTreeMap<Seat, Seat>,
    /// The clock that it has interrupted, and when.
    pub interrupted: Option<(Clock, Millis)>,
    pub sequel: Sequel,
}

/// What is still to be done about a death.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sequel {
    /// A dusk or a shot has ended a day.
    pub day_ended: bool,
    /// The night has yet to be opened, as after a shot.
    pub night_falls: bool,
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
        named: Choice,
        night: Turn,
    },
    /// It comes before the events for the deaths and changes of role that it caused.
    Resolved(Resolved),
    Died(Seat),
    Returned(Seat),
    /// The roles are those that the resident is told.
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
    /// Each seat's [known role](State::known_role) as it began.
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
            status: Status::default(),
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
        let mut state = Self {
            groups: BTreeMap::new(),
            lovers: None,
            silenced: Vec::new(),
            second_kill: None,
            runoff: Vec::new(),
            last_aim: None,
            quiet_since: Some(Turn(0)),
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
        };
        state.seats().for_each(|seat| state.introduce(seat));
        state
    }

    /// What a role is given, or the city is told of it, at the deal.
    fn introduce(&mut self, seat: Seat) {
        self.join_groups(seat);
        if self.role(seat).has(Passive::Announced) {
            // No phone has news of its own yet, so none has to follow.
            self.news.push(UNMASKING.entry(Turn(0), [Value::Seat(Some(seat)), Value::Role(Some(self.role(seat).id))]));
        }
        if self.role(seat).goal == Goal::QuarryLynched
            && let Some(&quarry) =
                self.possible_quarries().choose(&mut self.seed.for_draw(u32::MAX - 1 - u32::from(seat.0)))
        {
            self.record.quarries.push((seat, quarry));
            self.give_quarry(seat, quarry, Turn(0));
        }
    }

    pub(crate) fn possible_quarries(&self) -> Vec<Seat> {
        self.publicly_living().filter(|&seat| self.role(seat).faction == Faction::TOWN).collect()
    }

    pub(crate) fn give_quarry(&mut self, seat: Seat, quarry: Seat, turn: Turn) {
        self.resident_mut(seat).status.quarry = Some(quarry);
        let entry = QUARRY.entry(turn, [Value::Seat(Some(quarry))]);
        self.events.push(StateEvent::RoleResult { seat, role: self.role(seat).id, entry });
    }

    /// For a scenario, before the first events are taken: this quarry in place of the one that was drawn.
    pub fn fix_quarry(&mut self, seat: Seat, quarry: Seat) {
        self.events.retain(|event| !matches!(event, StateEvent::RoleResult { seat: holder, .. } if *holder == seat));
        self.record.quarries.retain(|&(holder, _)| holder != seat);
        self.record.quarries.push((seat, quarry));
        self.give_quarry(seat, quarry, Turn(0));
    }

    /// Puts a resident on the lists of their role's groups. Nobody is ever taken off, since that would tell of a conversion.
    pub(crate) fn join_groups(&mut self, seat: Seat) {
        for group in self.role(seat).groups.clone() {
            let list = match group {
                Channel::Team => &mut self.team,
                Channel::Dead => continue,
                group => self.groups.entry(group).or_default(),
            };
            if let Err(at) = list.binary_search(&seat) {
                list.insert(at, seat);
            }
        }
    }

    /// The true list of a group's members.
    pub fn members(&self, group: Channel) -> &[Seat] {
        if group == Channel::Team { &self.team } else { self.groups.get(&group).map_or(&[], Vec::as_slice) }
    }

    pub fn lovers(&self) -> Option<[Seat; 2]> {
        self.lovers
    }

    pub fn lover_of(&self, seat: Seat) -> Option<Seat> {
        self.lovers.filter(|pair| pair.contains(&seat))?.into_iter().find(|&other| other != seat)
    }

    /// The night on which the team has, or last had, a second kill.
    pub fn second_kill(&self) -> Option<Turn> {
        self.second_kill
    }

    /// Whether a resident has just died, and may aim now.
    pub fn is_dying(&self, seat: Seat) -> bool {
        self.last_aim.as_ref().is_some_and(|aim| aim.dying.iter().any(|&(other, _)| other == seat))
    }

    /// Whom they have named since they died.
    pub fn last_aim_of(&self, seat: Seat) -> Option<Seat> {
        self.last_aim.as_ref()?.chosen.get(&seat).copied()
    }

    /// Why a living resident may not speak to the city now, other than that it sleeps.
    pub fn silence(&self, seat: Seat) -> Option<Refusal> {
        match (self.clock_after_aim().phase, self.clock.stage) {
            (Phase::Day, _) if self.silenced.contains(&seat) => Some(Refusal::Silenced),
            (Phase::Day, Stage::Defence(accused)) if accused != seat => Some(Refusal::Defence),
            (Phase::Day, Stage::LastWords(condemned)) if condemned != seat => Some(Refusal::LastWords),
            _ => None,
        }
    }

    /// The clock as it will go on once the dying have aimed. At any other time it is the clock itself.
    pub fn clock_after_aim(&self) -> Clock {
        let interrupted = self.last_aim.as_ref().and_then(|aim| aim.interrupted);
        let Some((clock, since)) = interrupted.filter(|_| self.clock.phase == Phase::Aim) else { return self.clock };
        let lost = self.clock.deadline.saturating_sub(clock.paused.unwrap_or(since));
        let [began, deadline] = [clock.began, clock.deadline].map(|time| time.saturating_add(lost));
        Clock { began, deadline, paused: self.clock.paused, ..clock }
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

    /// The role that a resident takes to be theirs. It is the true one, but for a role that is dealt as another.
    pub fn known_role(&self, seat: Seat) -> &Role {
        let role = self.role(seat);
        role.dealt_as.map_or(role, |shown| self.catalogue().role(shown))
    }

    /// Whether that is the known role of a resident who is truly alive.
    pub fn holds(&self, seat: Seat, role: RoleId) -> bool {
        self.resident(seat).alive && self.known_role(seat).id == role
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
    let (stage, length) = if half == Half::Day && config.options().one_room {
        let stage = if turn == Turn(0) { Stage::Talk } else { Stage::News };
        (stage, config.part_length(stage))
    } else {
        (Stage::Open, config.length(half))
    };
    Clock { turn, phase, began: now, deadline: now.saturating_add(length), paused: None, stage }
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
