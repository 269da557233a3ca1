//! Seats that change hands during a game.

use std::ops::RangeInclusive;

use alibi_protocol::{Refusal, Seat, Turn};
use alibi_store::PersonId;

use super::city::City;
use super::data::{Occupant, SeatEvent};
use crate::error::Outcome;

/// One person's time in a seat. The turn of a handover belongs to both holders.
pub(crate) struct Tenure {
    pub seat: Seat,
    pub lines: RangeInclusive<i64>,
    pub turns: RangeInclusive<Turn>,
}

impl City {
    /// Whether this person holds a seat in the game, or ever did.
    pub fn has_played(&self, person: &PersonId) -> bool {
        self.successors(person).chain([person]).any(|it| self.seat_of(it).is_some() || self.was_replaced(it))
    }

    pub(super) fn was_replaced(&self, person: &PersonId) -> bool {
        self.residents.iter().any(|occupant| occupant.former.contains(person))
    }

    pub(super) fn apply_seat_event(&mut self, seat: Seat, event: &SeatEvent) -> Outcome<()> {
        let turn = self.running().map(|game| game.clock().turn);
        let attendance = &mut self.residents.get_mut(seat.index()).ok_or(Refusal::NoSuchResident)?.attendance;
        match event {
            SeatEvent::Asked(true) => (attendance.wants_out, attendance.asked) = (true, turn),
            SeatEvent::Asked(false) => (attendance.wants_out, attendance.offer) = (false, None),
            SeatEvent::Nudged => attendance.nudged = turn,
            SeatEvent::Offered(offer) => attendance.offer.clone_from(offer),
        }
        Ok(())
    }

    /// The occupant of a seat that is publicly alive in a running game, and the current turn.
    pub fn living_seat(&self, seat: Seat) -> Outcome<(&Occupant, Turn)> {
        let game = self.game()?;
        let occupant = self.residents.get(seat.index()).ok_or(Refusal::NoSuchResident)?;
        match (game.is_over(), game.publicly_alive(seat)) {
            (true, _) => Err(Refusal::GameOver.into()),
            (false, false) => Err(Refusal::TargetDead(seat).into()),
            (false, true) => Ok((occupant, game.clock().turn)),
        }
    }

    pub fn tenure(&self, person: &PersonId) -> Option<Tenure> {
        self.seats().find_map(|(seat, Occupant { handovers, .. })| {
            let left = handovers.iter().position(|handover| handover.leaver.as_ref() == Some(person));
            let at = left.or((self.seat_of(person) == Some(seat)).then_some(handovers.len()))?;
            let (came, went) = (handovers[..at].last(), handovers.get(at));
            Some(Tenure {
                seat,
                lines: came.map_or(0, |it| it.line + 1)..=went.map_or(i64::MAX, |it| it.line),
                turns: came.map_or(Turn(0), |it| it.turn)..=went.map_or(Turn(u16::MAX), |it| it.turn),
            })
        })
    }
}
