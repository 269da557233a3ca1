//! Who has come by. An open page counts just as an action does, so nothing here can show who has acted.

use alibi_protocol::{Half, Millis, Presence, Seat, Turn};
use serde::{Deserialize, Serialize};

use super::state::Event;
use super::{City, Desk};
use crate::Outcome;
use crate::accounts::PersonId;
use crate::limits::AWAY_PHASES;
use crate::time::SECOND;

/// What the city remembers of the present holder of a seat.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attendance {
    /// The last turn with a visit. It is never shown, since it may be a night.
    seen: Option<Turn>,
    seen_by_day: Option<Turn>,
    /// When the turn after that one opened.
    missed_since: Option<Millis>,
    /// Whether they were away as the present turn opened.
    was_away: bool,
    pub wants_out: bool,
    /// When the host was last told that they want out.
    pub asked: Option<Turn>,
    pub nudged: Option<Turn>,
    pub offer: Option<Offer>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub token: String,
    /// The host who made it, and so knows the link.
    pub by: PersonId,
}

impl Attendance {
    fn is_away(&self, turn: Turn) -> bool {
        self.was_away && self.seen != Some(turn)
    }

    pub(super) fn visit(&mut self, turn: Turn, half: Half) {
        self.seen = Some(turn);
        if half == Half::Day {
            self.seen_by_day = Some(turn);
        }
    }
}

impl City {
    /// Three quarters of a day and a night, which leaves room for a change of clocks or a late start.
    pub(super) fn least_absence(&self) -> Millis {
        let setup = &self.settings.setup;
        let seconds = match self.schedule() {
            Some(schedule) => schedule.shortest_seconds(Half::Day) + schedule.shortest_seconds(Half::Night),
            None => setup.day_seconds + setup.night_seconds,
        };
        Millis::from(seconds) * SECOND * 3 / 4
    }

    /// As a turn opens. Time counts as well as phases, or a host could hurry the city along until all were away.
    pub(super) fn call_the_roll(&mut self, turn: Turn, now: Millis) {
        for attendance in self.residents.iter_mut().map(|dweller| &mut dweller.attendance) {
            let missed = turn.0.saturating_sub(attendance.seen.map_or(0, |seen| seen.next().0));
            if missed == 0 {
                attendance.missed_since = Some(now);
            }
            let since = attendance.missed_since.or(self.started).unwrap_or(now);
            attendance.was_away = missed >= AWAY_PHASES && now - since >= self.away_after;
        }
    }

    pub(super) fn note_visits(&mut self, seats: &[Seat]) {
        let Some((turn, half)) = self.running().map(|game| (game.clock().turn, game.half())) else { return };
        for seat in seats {
            if let Some(dweller) = self.residents.get_mut(seat.index()) {
                dweller.attendance.visit(turn, half);
            }
        }
    }
}

impl Desk {
    pub fn greet(&mut self, person: Option<&PersonId>) -> Outcome<()> {
        let Some(person) = person else { return Ok(()) };
        let seat = self.city.seat_of(person);
        if seat.is_some() || *person == self.city.host || self.city.is_absent_host(person) {
            self.note_presence(person);
            self.notice_host(person)?;
        }
        self.count_visits(seat.into_iter().collect())
    }

    pub(super) fn note_presence(&self, person: &PersonId) {
        self.hall.0.presence.last_seen.note(&self.city.id, &person.0, self.now);
    }

    /// Whether they have the city open, or were there a moment ago.
    pub(super) fn is_present(&self, person: &PersonId) -> bool {
        self.has_page(person) || self.hall.0.presence.last_seen.is_recent(&self.city.id, person, self.now)
    }

    /// As a turn opens, whoever has the city open is there.
    pub(super) fn greet_the_connected(&mut self) -> Outcome<()> {
        self.count_visits(self.city.seats().map(|(seat, _)| seat).filter(|&seat| self.is_connected(seat)).collect())
    }

    fn count_visits(&mut self, mut seats: Vec<Seat>) -> Outcome<()> {
        let Some(game) = self.city.running().filter(|_| self.city.is_slow()) else { return Ok(()) };
        seats.retain(|seat| self.city.residents[seat.index()].attendance.seen != Some(game.clock().turn));
        if seats.is_empty() { Ok(()) } else { self.record(Event::Seen(seats)) }
    }

    /// The truth, which may be shown only by day.
    pub(super) fn is_absent(&self, seat: Seat, turn: Turn) -> bool {
        let dweller = &self.city.residents[seat.index()];
        match self.city.is_slow() {
            true => !self.is_connected(seat) && dweller.attendance.is_away(turn),
            false => !dweller.person().is_some_and(|person| self.is_present(person)),
        }
    }

    pub(super) fn presence(&self, seat: Seat, turn: Turn, half: Half) -> Presence {
        let dweller = &self.city.residents[seat.index()];
        let (day, was_away) = (dweller.attendance.seen_by_day, dweller.attendance.was_away);
        match (half, self.city.is_slow()) {
            _ if dweller.person().is_none() => Presence::Unknown,
            (Half::Day, true) => Presence::Visited { day, away: self.is_absent(seat, turn) },
            (Half::Night, true) if turn > Turn(0) => Presence::Visited { day, away: was_away },
            (Half::Night, _) => Presence::Unknown,
            (Half::Day, false) if self.is_absent(seat, turn) => Presence::Disconnected,
            (Half::Day, false) => Presence::Connected,
        }
    }
}
