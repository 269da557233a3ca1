//! A city's lasting state, and the events that change it. No IO and no chance, so a journal always replays alike.

use std::collections::{BTreeMap, BTreeSet};

use alibi_rules::{Effect, Game, Input, Seed};
use alibi_view::{CityId, Millis, Phase, Refusal, Registration, Seat, Settings, Slot};
use serde::{Deserialize, Serialize};

use crate::accounts::PersonId;
use crate::limits::BARRED_MINUTES;
use crate::time::{MINUTE, SECOND};
use crate::{Outcome, refuse, secrets};

/// A bot moves this many seconds into a phase, or up to `BOT_PAUSES - 1` more. Even a window lasts longer.
const BOT_PAUSE: Millis = 2;
const BOT_PAUSES: Millis = 3;

#[derive(Serialize, Deserialize)]
pub(crate) struct City {
    pub id: CityId,
    pub host: PersonId,
    pub settings: Settings,
    pub registration: Registration,
    /// In seat order.
    pub residents: Vec<Dweller>,
    /// By person, so that leaving and joining again does not lift it.
    pub muted: BTreeSet<PersonId>,
    /// Who was removed from the lobby, and when they may come back.
    pub barred: BTreeMap<PersonId, Millis>,
    pub game: Option<Game>,
    pub next: Option<CityId>,
    /// Days and nights that have begun since anybody came by.
    pub unvisited: u16,
    pub resting_since: Option<Millis>,
    /// For the digests of words.
    pub salt: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Dweller {
    pub name: String,
    pub mind: Mind,
    /// Removed from the game by the host.
    pub expelled: bool,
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
    Configured(Settings),
    Registration(Registration),
    Muted {
        person: PersonId,
        muted: bool,
    },
    Started {
        seed: [u8; 32],
        stack: Option<Vec<Slot>>,
    },
    Played(Input),
    BotDone(Seat),
    /// Gives back the time of an outage.
    Postponed(Millis),
    Rested,
    Visited,
    Continued(CityId),
}

impl City {
    pub fn new(host: PersonId, settings: Settings) -> Self {
        Self {
            id: CityId(secrets::id()),
            host,
            settings,
            registration: Registration::Open,
            residents: Vec::new(),
            muted: BTreeSet::new(),
            barred: BTreeMap::new(),
            game: None,
            next: None,
            unvisited: 0,
            resting_since: None,
            salt: secrets::token(),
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
        self.seat_of(&self.host).map(|seat| self.name(seat)).unwrap_or_default()
    }

    /// The last person has left its lobby.
    pub fn is_abandoned(&self) -> bool {
        self.seat_of(&self.host).is_none()
    }

    pub fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.winner().is_some())
    }

    pub fn running(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.winner().is_none())
    }

    /// When it next has something to do. Secret, since it may be a fuse.
    pub fn due(&self) -> Option<Millis> {
        match (&self.game, self.registration) {
            _ if self.resting_since.is_some() || self.is_abandoned() => None,
            (Some(game), _) => Some(self.residents.iter().filter_map(Dweller::wakes).fold(game.due()?, Millis::min)),
            (None, Registration::Until(end)) => Some(end),
            (None, Registration::Open | Registration::Lapsed) => None,
        }
    }

    /// A refused event changes nothing.
    pub fn apply(&mut self, event: &Event, now: Millis) -> Outcome<Effect> {
        let mut effect = Effect { seen_by: None, milestone: false };
        match event {
            Event::Seated { name, mind } => {
                self.residents.push(Dweller { name: name.clone(), mind: mind.clone(), expelled: false });
            }
            Event::Unseated { seat, barred } => self.unseat(*seat, *barred, now)?,
            Event::Configured(settings) => self.settings = settings.clone(),
            Event::Registration(registration) => self.registration = *registration,
            Event::Muted { person, muted } => {
                self.muted.remove(person);
                self.muted.extend(muted.then(|| person.clone()));
            }
            Event::Started { seed, stack } => {
                self.start(Seed(*seed), stack.clone(), now)?;
                effect.milestone = true;
            }
            Event::Played(input) => effect = self.play(input, now)?,
            Event::BotDone(seat) => {
                if let Some(Dweller { mind: Mind::Bot { wakes, .. }, .. }) = self.residents.get_mut(seat.index()) {
                    *wakes = None;
                }
                effect.seen_by = Some(*seat);
            }
            Event::Postponed(by) => self.postpone(*by, now)?,
            Event::Rested => self.resting_since = Some(now),
            Event::Visited => {
                if let Some(since) = self.resting_since {
                    self.postpone((now - since).max(0), now)?;
                }
                (self.unvisited, self.resting_since) = (0, None);
            }
            Event::Continued(next) => self.next = Some(next.clone()),
        }
        Ok(effect)
    }

    fn unseat(&mut self, seat: Seat, barred: bool, now: Millis) -> Outcome<()> {
        if seat.index() >= self.residents.len() {
            return Err(Refusal::NoSuchResident.into());
        }
        let leaver = self.residents.remove(seat.index());
        self.barred.retain(|_, until| *until > now);
        if barred && let Some(person) = leaver.person() {
            self.barred.insert(person.clone(), now + Millis::from(BARRED_MINUTES) * MINUTE);
        }
        if leaver.person() == Some(&self.host)
            && let Some(heir) = self.residents.iter().find_map(Dweller::person)
        {
            self.host = heir.clone();
        }
        Ok(())
    }

    fn start(&mut self, seed: Seed, stack: Option<Vec<Slot>>, now: Millis) -> Outcome<()> {
        let dealt = match stack {
            Some(seats) => Game::stacked(&self.settings.setup, seats, seed, now),
            None => Game::start(&self.settings.setup, self.residents.len(), seed, now),
        };
        match dealt.map_err(|faults| faults.first().copied()) {
            Ok(game) => self.game = Some(game),
            Err(Some(fault)) => return Err(fault.into()),
            Err(None) => return refuse("problem.server_fault"),
        }
        self.rouse_bots(true, now);
        Ok(())
    }

    fn play(&mut self, input: &Input, now: Millis) -> Outcome<Effect> {
        let Some(game) = &mut self.game else { return refuse("problem.not_started") };
        let before = game.clock();
        let mut effect = game.apply(input, now)?;
        let after = game.clock();
        if let Input::Remove(seat) = input
            && let Some(dweller) = self.residents.get_mut(seat.index())
        {
            dweller.expelled = true;
        }
        if after.turn != before.turn {
            self.unvisited = self.unvisited.saturating_add(1);
        }
        let new_phase = (after.turn, after.phase) != (before.turn, before.phase);
        effect.milestone |= new_phase;
        // A death between triggers may have dropped a bot's vote.
        if effect.milestone && effect.seen_by.is_none() && after.phase != Phase::Over {
            self.rouse_bots(new_phase, now);
        }
        Ok(effect)
    }

    /// The pause depends on the seat and the turn alone, so it says nothing of a role.
    fn rouse_bots(&mut self, new_phase: bool, now: Millis) {
        let turn = self.game.as_ref().map_or(0, |game| game.clock().turn.0);
        for (place, dweller) in (Millis::from(turn)..).zip(&mut self.residents) {
            if let Mind::Bot { wakes, .. } = &mut dweller.mind
                && (new_phase || wakes.is_none())
            {
                *wakes = Some(now + (BOT_PAUSE + place % BOT_PAUSES) * SECOND);
            }
        }
    }

    fn postpone(&mut self, by: Millis, now: Millis) -> Outcome<()> {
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
