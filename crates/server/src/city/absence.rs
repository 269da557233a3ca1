//! Nudging the absent, and giving their seats to others. Only the publicly alive are dealt with: wanting to move
//! somebody dead would point to a Zombie.

use std::ops::RangeInclusive;

use alibi_covers::{Applied, Input};
use alibi_protocol::{Absence, Attendee, Half, Message, Millis, Occasion, Presence, Refusal, Seat, Turn, Vacancy};
use serde::{Deserialize, Serialize};

use super::attendance::{Attendance, Offer};
use super::state::{Dweller, Event, Mind};
use super::{City, Desk};
use crate::accounts::{Person, PersonId};
use crate::{Outcome, refuse, secrets};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeatEvent {
    Asked(bool),
    Nudged,
    Offered(Option<Offer>),
}

/// When a seat changed hands.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Handover {
    /// `None` for a bot.
    pub leaver: Option<PersonId>,
    /// The last line of chat before it.
    line: i64,
    turn: Turn,
}

/// One person's time in a seat. The turn of a handover belongs to both holders.
pub(crate) struct Tenure {
    pub seat: Seat,
    pub lines: RangeInclusive<i64>,
    pub turns: RangeInclusive<Turn>,
}

impl City {
    /// Whether this person holds a seat in the game, or ever did.
    pub(super) fn has_played(&self, person: &PersonId) -> bool {
        self.successors(person).chain([person]).any(|it| self.seat_of(it).is_some() || self.was_replaced(it))
    }

    pub(super) fn was_replaced(&self, person: &PersonId) -> bool {
        self.residents.iter().any(|dweller| dweller.former.contains(person))
    }

    pub(super) fn mark_seat(&mut self, seat: Seat, event: &SeatEvent) -> Outcome<()> {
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

    pub(super) fn change_holder(&mut self, seat: Seat, mind: &Mind, line: i64, now: Millis) -> Outcome<Applied> {
        let effect = self.play(&Input::Handover(seat), now)?;
        let turn = self.game.as_ref().map_or(Turn(0), |game| game.clock().turn);
        let dweller = &mut self.residents[seat.index()];
        let leaver = dweller.person().cloned();
        leaver.iter().for_each(|leaver| self.doorway.shut_out(leaver));
        dweller.former.extend(leaver.clone());
        dweller.handovers.push(Handover { leaver, line, turn });
        (dweller.mind, dweller.attendance) = (mind.clone(), Attendance::default());
        self.note_visits(&[seat]);
        self.rouse_bots(false, now);
        Ok(effect)
    }
}

impl Desk {
    pub(super) fn absence(&mut self, person: &Person, absence: Absence) -> Outcome<()> {
        match absence {
            Absence::Ask(wants_out) => self.ask_for_substitute(person, wants_out),
            Absence::Nudge(seat) => self.nudge(seat),
            Absence::Offer(seat) => self.offer_seat(seat),
            Absence::Withdraw(seat) => {
                self.living(seat)?;
                self.record(Event::Seat(seat, SeatEvent::Offered(None)))
            }
            Absence::GiveToBot(seat) => {
                self.check_movable(seat)?;
                if self.living(seat)?.0.person().is_none() {
                    return refuse("problem.absence.is_a_bot");
                }
                self.give_to_bot(seat)
            }
        }
    }

    pub(super) fn give_to_bot(&mut self, seat: Seat) -> Outcome<()> {
        self.pass_seat(seat, Mind::new_bot())?;
        self.narrate(Message::new("notice.absence.bot").with("name", seat));
        Ok(())
    }

    fn living(&self, seat: Seat) -> Outcome<(&Dweller, Turn)> {
        let game = self.game()?;
        let dweller = self.city.residents.get(seat.index()).ok_or(Refusal::NoSuchResident)?;
        match (game.is_over(), game.publicly_alive(seat)) {
            (true, _) => Err(Refusal::GameOver.into()),
            (false, false) => Err(Refusal::TargetDead(seat).into()),
            (false, true) => Ok((dweller, game.clock().turn)),
        }
    }

    /// Whether moving this seat needs no absence: its holder asked for it, is the host, or is a bot that stands in.
    fn is_free_to_move(&self, dweller: &Dweller) -> bool {
        let stands_in = dweller.person().is_none() && !dweller.former.is_empty();
        dweller.attendance.wants_out || stands_in || dweller.person() == Some(&self.city.host)
    }

    /// Whether the host may replace the holder of this seat. A substitute learns its role, and may be the host's own
    /// second account. By night any answer but a refusal would show who is online, or hit somebody who is back.
    fn check_movable(&self, seat: Seat) -> Outcome<()> {
        let (dweller, turn) = self.living(seat)?;
        let key = match dweller.person() {
            _ if self.is_free_to_move(dweller) => return Ok(()),
            None => "problem.absence.bot_plays",
            Some(_) if self.game()?.half() == Half::Night => "problem.absence.by_day",
            Some(_) if self.is_absent(seat, turn) => return Ok(()),
            Some(_) if self.city.is_slow() => "problem.absence.not_away",
            Some(_) => "problem.absence.connected",
        };
        Err(Message::new(key).with("name", self.city.name(seat)).into())
    }

    /// The search may begin by night, for somebody who was away at dusk.
    fn check_offerable(&self, seat: Seat) -> Outcome<()> {
        match self.presence(seat, self.living(seat)?.1, self.game()?.half()) {
            Presence::Visited { away: true, .. } => Ok(()),
            _ => self.check_movable(seat),
        }
    }

    /// A removal reveals no role, so a host who does not play may remove anybody. A bot that stands in may give way to
    /// a substitute, but removing it would be a free kill for a host who plays.
    pub(super) fn check_removable(&self, seat: Seat) -> Outcome<()> {
        match self.living(seat)?.0.person() {
            _ if !self.city.has_played(&self.city.host) => Ok(()),
            None => Err(Message::new("problem.absence.bot_plays").with("name", self.city.name(seat)).into()),
            Some(_) => self.check_movable(seat),
        }
    }

    pub fn tenure(&self, person: &PersonId) -> Option<Tenure> {
        self.city.seats().find_map(|(seat, Dweller { handovers, .. })| {
            let left = handovers.iter().position(|handover| handover.leaver.as_ref() == Some(person));
            let at = left.or((self.city.seat_of(person) == Some(seat)).then_some(handovers.len()))?;
            let (came, went) = (handovers[..at].last(), handovers.get(at));
            Some(Tenure {
                seat,
                lines: came.map_or(0, |it| it.line + 1)..=went.map_or(i64::MAX, |it| it.line),
                turns: came.map_or(Turn(0), |it| it.turn)..=went.map_or(Turn(u16::MAX), |it| it.turn),
            })
        })
    }

    pub fn attendance(&self, person: &Person) -> Outcome<Vec<Attendee>> {
        self.check_host(person)?;
        let half = self.game()?.half();
        let attendee = |(seat, _)| {
            let (dweller, turn) = self.living(seat).ok()?;
            let link = |offer: &Offer| format!("{}/seat/{}", self.hall.invite_url(&self.city.id), offer.token);
            Some(Attendee {
                seat,
                presence: self.presence(seat, turn, half),
                movable: self.check_offerable(seat).is_ok(),
                removable: self.check_removable(seat).is_ok(),
                nudged: dweller.attendance.nudged == Some(turn),
                link: dweller.attendance.offer.as_ref().map(link),
            })
        };
        Ok(self.city.seats().filter_map(attendee).collect())
    }

    fn ask_for_substitute(&mut self, person: &Person, wants_out: bool) -> Outcome<()> {
        let seat = self.seat(person)?;
        let (dweller, turn) = self.living(seat)?;
        if dweller.attendance.wants_out == wants_out {
            return Ok(());
        }
        // Changing one's mind over and over must not flood the chat, or the host's mailbox.
        if wants_out && dweller.attendance.asked == Some(turn) {
            return refuse("problem.absence.asked_already");
        }
        self.record(Event::Seat(seat, SeatEvent::Asked(wants_out)))?;
        let key = if wants_out { "notice.absence.asks" } else { "notice.absence.stays" };
        self.narrate(Message::new(key).with("name", seat));
        if wants_out && person.id != self.city.host {
            let text = Message::new("ui.absence.tidings.asks").with("name", self.city.name(seat));
            self.tell(&self.city.host.clone(), Occasion::Hosting, Message::new("ui.absence.tidings.asks_title"), text);
        }
        Ok(())
    }

    fn nudge(&mut self, seat: Seat) -> Outcome<()> {
        let (dweller, turn) = self.living(seat)?;
        let Some(person) = dweller.person().cloned() else { return refuse("problem.absence.is_a_bot") };
        if dweller.attendance.nudged == Some(turn) {
            return refuse("problem.absence.nudged_already");
        }
        self.record(Event::Seat(seat, SeatEvent::Nudged))?;
        self.narrate(Message::new("notice.absence.nudged").with("name", seat));
        let [title, text] = ["ui.absence.tidings.nudge_title", "ui.absence.tidings.nudge"].map(Message::new);
        self.tell(&person, Occasion::Seat, title, text);
        Ok(())
    }

    fn offer_seat(&mut self, seat: Seat) -> Outcome<()> {
        if self.living(seat)?.0.attendance.offer.is_none() {
            self.check_offerable(seat)?;
            let offer = Offer { token: secrets::token(), by: self.city.host.clone() };
            self.record(Event::Seat(seat, SeatEvent::Offered(Some(offer))))?;
            self.narrate(Message::new("notice.absence.offered").with("name", seat));
        }
        Ok(())
    }

    /// The seat that a link leads to, if `person` could take it.
    fn offered_seat(&self, person: Option<&PersonId>, token: &str) -> Outcome<Seat> {
        // Digests are compared, so that the time taken says nothing of a token.
        let wanted = secrets::digest(token);
        let offers = self.city.seats().filter_map(|(seat, dweller)| Some((seat, dweller.attendance.offer.as_ref()?)));
        let mut offers = offers.filter(|&(seat, _)| self.living(seat).is_ok());
        let Some((seat, offer)) = offers.find(|(_, offer)| secrets::digest(&offer.token) == wanted) else {
            return refuse("problem.absence.link_gone");
        };
        match person {
            Some(person) if *person == self.city.host || *person == offer.by => refuse("problem.absence.not_the_host"),
            Some(person) if self.city.is_absent_host(person) => refuse("problem.absence.not_the_host"),
            Some(person) if self.city.has_played(person) => refuse("problem.absence.has_played"),
            Some(person) if self.city.witnesses.contains_key(person) => refuse("problem.seen_secrets"),
            _ => Ok(seat),
        }
    }

    /// It does not say whether the holder has come back, or the host could watch for them by night.
    pub fn vacancy(&self, person: Option<&PersonId>, token: &str) -> Outcome<Vacancy> {
        let seat = self.offered_seat(person, token)?;
        Ok(Vacancy {
            city: self.city.settings.name.clone(),
            host: self.city.host_name(),
            resident: self.city.name(seat),
            alive: self.city.seats().filter(|&(seat, _)| self.living(seat).is_ok()).count(),
            slow: self.city.is_slow(),
        })
    }

    pub fn take_seat(&mut self, person: &Person, token: &str) -> Outcome<()> {
        self.hall.check_welcome(person.rank)?;
        let seat = self.offered_seat(Some(&person.id), token)?;
        if self.check_movable(seat).is_err() {
            let key = match self.game()?.half() {
                Half::Day => "problem.absence.came_back",
                Half::Night => "problem.absence.take_by_day",
            };
            return Err(Message::new(key).with("name", self.city.name(seat)).into());
        }
        self.attend()?;
        self.pass_seat(seat, Mind::Person(person.id.clone()))?;
        self.staged.move_in(&person.id, &self.city.id);
        self.note_presence(&person.id);
        let notice = Message::new("notice.absence.substitute").with("name", seat);
        self.narrate(notice.with("substitute", person.name.as_str()));
        Ok(())
    }

    fn pass_seat(&mut self, seat: Seat, mind: Mind) -> Outcome<()> {
        let leaver = self.city.residents[seat.index()].person().cloned();
        self.record(Event::HandedOver { seat, mind, line: self.rooms.last() })?;
        self.staged.drop_notebooks(&self.city.id, seat);
        if let Some(leaver) = leaver {
            self.staged.keep_former_resident(&leaver, &self.city.id);
            self.staged.move_out(&leaver, &self.city.id);
            let [title, text] = ["ui.absence.tidings.replaced_title", "ui.absence.tidings.replaced"].map(Message::new);
            self.tell(&leaver, Occasion::Seat, title, text);
        }
        Ok(())
    }
}
