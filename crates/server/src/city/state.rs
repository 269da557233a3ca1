//! A city's lasting state, and the events that change it. No IO and no chance, so a journal always replays alike.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use alibi_bots::Remark;
use alibi_covers::{Applied, Game, Input};
use alibi_engine::Seed;
use alibi_protocol::{Channel, CityId, Millis, Refusal, Registration, RoleId, Seat, Settings, Slot};
use serde::{Deserialize, Serialize};

use super::absence::{Handover, SeatEvent};
use super::archive::Archive;
use super::attendance::Attendance;
use super::bots::Talk;
use super::doorway::{DoorEvent, Doorway};
use super::guide::Guide;
use super::seat_claims::ClaimEvent;
use super::seat_moves::{MoveEvent, SeatMoves};
use super::stand_in::{StandIn, StandInEvent};
use crate::accounts::PersonId;
use crate::limits::BARRED_MINUTES;
use crate::time::MINUTE;
use crate::{Outcome, refuse, secrets};

#[derive(Serialize, Deserialize)]
pub(crate) struct City {
    pub id: CityId,
    pub host: PersonId,
    /// For when the host has no seat.
    pub host_name: String,
    /// Founded by right or with a credit. Otherwise it is a quick game, which anybody may start.
    pub entitled: bool,
    pub doorway: Doorway,
    pub settings: Settings,
    pub registration: Registration,
    /// The set start while the city is live, or the countdown while it is on a schedule.
    #[serde(default)]
    pub shelved_start: Option<Millis>,
    #[serde(default)]
    pub stand_in: StandIn,
    #[serde(default)]
    pub moves: SeatMoves,
    /// In seat order.
    pub residents: Vec<Dweller>,
    /// By person, so that leaving and joining again does not lift it.
    pub muted: BTreeSet<PersonId>,
    /// Who was removed from the lobby, and when they may come back.
    pub barred: BTreeMap<PersonId, Millis>,
    pub game: Option<Game>,
    /// Built from a finished game when it is first asked for.
    #[serde(skip)]
    pub archive: OnceLock<Arc<Archive>>,
    pub started: Option<Millis>,
    pub ended: Option<Millis>,
    pub closed: Option<Closure>,
    /// The cities before and after it, by Play again.
    pub previous: Option<CityId>,
    /// Set while a guided game has lessons left.
    pub guide: Option<Guide>,
    pub next: Option<CityId>,
    /// Who played in the previous city and has yet to join this one, and under what name.
    pub expected: Vec<(PersonId, String)>,
    /// Days and nights that have begun since anybody came by.
    pub unvisited: u16,
    /// When the first of those began.
    pub unvisited_since: Millis,
    pub resting_since: Option<Millis>,
    /// Set while maintenance holds its clock.
    pub held_since: Option<Millis>,
    /// The admins who have seen its secrets, and when they last gave a reason.
    pub witnesses: BTreeMap<PersonId, Millis>,
    /// How long an absence has to last. It is fixed at the start.
    pub away_after: Millis,
    /// For the digests of words.
    pub salt: String,
    pub talk: Talk,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Dweller {
    pub name: String,
    pub mind: Mind,
    /// Those who held the seat before a handover.
    pub former: Vec<PersonId>,
    #[serde(default)]
    pub handovers: Vec<Handover>,
    pub attendance: Attendance,
    /// Removed from the game by the host.
    pub expelled: bool,
    /// Secret until the end.
    pub wish: Option<RoleId>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Closure {
    Abandoned,
    Deleted,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mind {
    Person(PersonId),
    Bot { seed: u64, wakes: Option<Millis> },
}

impl Dweller {
    pub fn person(&self) -> Option<&PersonId> {
        match &self.mind {
            Mind::Person(person) => Some(person),
            Mind::Bot { .. } => None,
        }
    }

    /// Its holder, and those before them.
    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut PersonId> {
        let holder = if let Mind::Person(person) = &mut self.mind { Some(person) } else { None };
        let leavers = self.handovers.iter_mut().filter_map(|handover| handover.leaver.as_mut());
        holder.into_iter().chain(&mut self.former).chain(leavers)
    }

    pub fn wakes(&self) -> Option<Millis> {
        match self.mind {
            Mind::Person(_) => None,
            Mind::Bot { wakes, .. } => wakes,
        }
    }
}

/// One row of the journal.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Seated {
        name: String,
        mind: Mind,
    },
    Unseated {
        seat: Seat,
        barred: bool,
    },
    Wished {
        seat: Seat,
        role: Option<RoleId>,
    },
    Door(DoorEvent),
    /// A resident becomes the host.
    Crowned(PersonId),
    StandIn(StandInEvent),
    Move(MoveEvent),
    Claim(ClaimEvent),
    Closed(Closure),
    Configured(Settings),
    Registration(Registration),
    /// From live to a schedule, or back.
    PaceChanged,
    Muted {
        person: PersonId,
        muted: bool,
    },
    Started {
        seed: [u8; 32],
        stack: Option<Vec<Slot>>,
    },
    Played(Input),
    /// A bot has taken its step.
    BotDone(Seat),
    Remarked {
        channel: Channel,
        remark: Remark,
    },
    Guided(Option<Guide>),
    /// Gives back the time of an outage, or follows a clock that jumped.
    Postponed(Millis),
    Rescheduled(alibi_protocol::Schedule),
    /// Maintenance begins or ends.
    Held(bool),
    /// The first visit in a turn, in a slow city.
    Seen(Vec<Seat>),
    Seat(Seat, SeatEvent),
    HandedOver {
        seat: Seat,
        mind: Mind,
        /// The last line of chat before it.
        #[serde(default)]
        line: i64,
    },
    Witnessed(PersonId),
    Rested,
    Visited,
    Continued(CityId),
    Discontinued,
    /// The seat's pages need a word again, on every node.
    PanelsShut(Seat),
    /// Stands for a commit with no event, such as a line of chat, so that the journal decides every race.
    Noted,
}

impl City {
    pub fn new(host: PersonId, settings: Settings) -> Self {
        Self {
            id: CityId(secrets::id()),
            host,
            host_name: String::new(),
            entitled: false,
            doorway: Doorway::default(),
            settings,
            registration: Registration::Open,
            shelved_start: None,
            stand_in: StandIn::default(),
            moves: SeatMoves::default(),
            residents: Vec::new(),
            muted: BTreeSet::new(),
            barred: BTreeMap::new(),
            game: None,
            archive: OnceLock::new(),
            started: None,
            ended: None,
            closed: None,
            previous: None,
            guide: None,
            next: None,
            expected: Vec::new(),
            unvisited: 0,
            unvisited_since: 0,
            resting_since: None,
            held_since: None,
            witnesses: BTreeMap::new(),
            away_after: 0,
            salt: secrets::token(),
            talk: Talk::default(),
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Dweller)> {
        Seat::all(self.residents.len()).zip(&self.residents)
    }

    pub fn seat_of(&self, person: &PersonId) -> Option<Seat> {
        self.seats().find(|(_, dweller)| dweller.person() == Some(person)).map(|(seat, _)| seat)
    }

    pub fn name(&self, seat: Seat) -> String {
        self.residents.get(seat.index()).map(|dweller| dweller.name.clone()).unwrap_or_default()
    }

    pub fn names(&self) -> Vec<String> {
        self.residents.iter().map(|dweller| dweller.name.clone()).collect()
    }

    pub fn host_name(&self) -> String {
        self.host_name.clone()
    }

    /// Its rows are gone with the next commit.
    pub fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(Game::is_over)
    }

    pub fn running(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_over())
    }

    /// When it next has something to do. Secret, since it may be a fuse.
    pub fn due(&self) -> Option<Millis> {
        match (&self.game, self.registration) {
            _ if self.resting_since.or(self.held_since).is_some() || self.is_closed() => None,
            (Some(game), _) => Some(self.residents.iter().filter_map(Dweller::wakes).fold(game.due()?, Millis::min)),
            (None, Registration::Until(end)) => Some(end),
            (None, Registration::Open | Registration::Lapsed) => None,
        }
    }

    /// A refused event changes nothing.
    pub fn apply(&mut self, event: &Event, now: Millis) -> Outcome<Applied> {
        let mut effect = Applied { seen_by: None, needs_snapshot: false };
        match event {
            Event::Seated { name, mind } => self.seat(name, mind),
            Event::Unseated { seat, barred } => self.unseat(*seat, *barred, now)?,
            Event::Wished { seat, role } => {
                self.residents.get_mut(seat.index()).ok_or(Refusal::NoSuchResident)?.wish = *role;
                effect.seen_by = Some(*seat);
            }
            Event::Door(event) => {
                self.doorway.apply(event);
                if let DoorEvent::TurnedAway(person) = event {
                    self.bar(person, now);
                }
            }
            Event::Crowned(heir) => self.crown(heir)?,
            Event::StandIn(event) => self.apply_stand_in(event, now)?,
            Event::Move(event) => self.apply_move(event, now),
            Event::Claim(event) => self.apply_claim(event),
            Event::Closed(closure) => self.closed = Some(*closure),
            Event::Configured(settings) => self.settings = settings.clone(),
            Event::Registration(registration) => self.registration = *registration,
            Event::PaceChanged => self.swap_start(now),
            Event::Muted { person, muted } => {
                self.muted.remove(person);
                self.muted.extend(muted.then(|| person.clone()));
            }
            Event::Started { seed, stack } => {
                self.start(Seed(*seed), stack.clone(), now)?;
                effect.needs_snapshot = true;
            }
            Event::Played(input) => {
                effect = self.play(input, now)?;
                self.follow_guide(input);
                self.note_pick(input, now);
            }
            Event::BotDone(seat) => {
                self.rest_bot(*seat, now);
                effect.seen_by = Some(*seat);
            }
            Event::Remarked { channel, remark } => {
                self.note_remark(*channel, *remark, now);
                effect.seen_by = Some(remark.seat);
            }
            Event::Guided(guide) => {
                self.guide.clone_from(guide);
                if self.game.is_some() {
                    self.rouse_bots(true, now);
                }
            }
            Event::Postponed(by) => self.postpone(*by, now)?,
            Event::Rescheduled(schedule) => {
                self.reschedule(schedule, now);
                effect.needs_snapshot = true;
            }
            Event::Held(held) => effect = self.hold(*held, now)?,
            Event::Seen(seats) => {
                self.note_visits(seats);
                effect.seen_by = seats.first().copied();
            }
            Event::Seat(seat, event) => self.mark_seat(*seat, event)?,
            Event::HandedOver { seat, mind, line } => effect = self.change_holder(*seat, mind, *line, now)?,
            Event::Witnessed(admin) => _ = self.witnesses.insert(admin.clone(), now),
            Event::Rested => self.resting_since = Some(now),
            Event::Visited => {
                if let Some(since) = self.resting_since {
                    self.postpone((now - since).max(0), now)?;
                    self.keep_schedule(now);
                    effect.needs_snapshot = true;
                }
                (self.unvisited, self.resting_since) = (0, None);
            }
            Event::Continued(next) => self.next = Some(next.clone()),
            Event::Discontinued => self.next = None,
            Event::PanelsShut(seat) => effect.seen_by = Some(*seat),
            Event::Noted => {}
        }
        self.started = self.started.or(self.game.is_some().then_some(now));
        self.ended = self.ended.or(self.is_over().then_some(now));
        Ok(effect)
    }

    fn seat(&mut self, name: &str, mind: &Mind) {
        if let Mind::Person(person) = mind {
            self.doorway.admit(person);
            self.expected.retain(|(other, _)| other != person);
            if *person == self.host {
                name.clone_into(&mut self.host_name);
            }
        }
        self.residents.push(Dweller {
            name: name.to_owned(),
            mind: mind.clone(),
            former: Vec::new(),
            handovers: Vec::new(),
            attendance: Attendance::default(),
            expelled: false,
            wish: None,
        });
    }

    /// Nobody could unmute a host, so a mute ends here.
    pub(super) fn crown(&mut self, heir: &PersonId) -> Outcome<()> {
        self.host_name = self.name(self.seat_of(heir).ok_or(Refusal::NoSuchResident)?);
        self.doorway.admit(&self.host);
        self.muted.remove(heir);
        (self.host, self.stand_in.claim) = (heir.clone(), None);
        Ok(())
    }

    fn bar(&mut self, person: &PersonId, now: Millis) {
        self.barred.retain(|_, until| *until > now);
        self.barred.insert(person.clone(), now + Millis::from(BARRED_MINUTES) * MINUTE);
        self.doorway.shut_out(person);
    }

    fn unseat(&mut self, seat: Seat, barred: bool, now: Millis) -> Outcome<()> {
        if seat.index() >= self.residents.len() {
            return Err(Refusal::NoSuchResident.into());
        }
        let leaver = self.residents.remove(seat.index());
        if barred && let Some(person) = leaver.person() {
            self.bar(person, now);
        }
        Ok(())
    }

    fn start(&mut self, seed: Seed, stack: Option<Vec<Slot>>, now: Millis) -> Outcome<()> {
        let (setup, is_fixed) = (self.opening_setup(now), stack.is_some());
        let dealt = match stack {
            Some(seats) => Game::stacked(&setup, seats, seed, now),
            None if self.settings.wishes => {
                let wishes: Vec<_> = self.residents.iter().map(|dweller| dweller.wish).collect();
                Game::wished(&setup, &wishes, seed, now)
            }
            None => Game::start(&setup, self.residents.len(), seed, now),
        };
        match dealt.map_err(|faults| faults.first().copied()) {
            Ok(game) => self.game = Some(game),
            Err(Some(fault)) => return Err(fault.into()),
            Err(None) => return refuse("problem.server_fault"),
        }
        self.away_after = self.least_absence();
        // The deal of a guided game or a rehearsal is fixed, and so is its pace.
        if !is_fixed {
            self.allow_time_to_read(now);
        }
        self.keep_schedule(now);
        self.rouse_bots(true, now);
        Ok(())
    }

    pub(super) fn play(&mut self, input: &Input, now: Millis) -> Outcome<Applied> {
        let Some(game) = &mut self.game else { return refuse("problem.not_started") };
        let (before, news) = (game.clock(), game.news_count());
        let mut effect = game.apply(input, now)?;
        let has_news = game.news_count() != news;
        let after = game.clock();
        if let Input::Remove(seat) = input
            && let Some(dweller) = self.residents.get_mut(seat.index())
        {
            dweller.expelled = true;
        }
        if after.turn != before.turn {
            if self.unvisited == 0 {
                self.unvisited_since = now;
            }
            self.unvisited = self.unvisited.saturating_add(1);
            self.call_the_roll(after.turn, now);
            self.keep_schedule(now);
        } else if let (Input::Resume, Some(paused)) = (input, before.paused) {
            self.rejoin_schedule(before.deadline, paused, now);
        }
        let has_begun = self.begin_if_all_have_read(now);
        effect.seen_by.take_if(|_| has_begun);
        let new_phase = has_begun || (after.turn, after.phase) != (before.turn, before.phase);
        // A snapshot takes long enough to be noticed, so none follows a fuse or a departure that nobody saw.
        let unseen = matches!(input, Input::Tick | Input::Resident(..)) && !has_news;
        effect.needs_snapshot = new_phase || (effect.needs_snapshot && !unseen);
        // A death may have dropped a bot's vote. For anything secret, such as a fuse, a stir would give it away.
        if new_phase || has_news {
            self.rouse_bots(new_phase, now);
        }
        Ok(effect)
    }

    pub(super) fn postpone(&mut self, by: Millis, now: Millis) -> Outcome<()> {
        match (&mut self.game, &mut self.registration) {
            (Some(game), _) => {
                game.apply(&Input::Postpone(by), now)?;
            }
            (None, Registration::Until(end)) => *end += by,
            (None, _) => {}
        }
        for dweller in &mut self.residents {
            if let Mind::Bot { wakes: Some(wakes), .. } = &mut dweller.mind {
                *wakes += by;
            }
        }
        Ok(())
    }
}
