//! What may be asked of a city besides playing its game, and by whom.

use std::collections::BTreeSet;

use alibi_covers::Input;
use alibi_protocol::limits::SEATS;
use alibi_protocol::{Deal, Fault, Message, Millis, Permission, Problem, Registration, Request, Seat, Settings};

use super::Desk;
use super::state::Event;
use crate::accounts::Person;
use crate::limits::{MORE_TIME_SECONDS, REGISTRATION_MINUTES};
use crate::time::{MINUTE, SECOND};
use crate::{Outcome, refuse, typed};

impl Desk {
    pub fn request(&mut self, person: &Person, request: Request) -> Outcome<()> {
        match request {
            Request::Join => self.join(person),
            Request::Leave => self.leave(&person.id),
            Request::Wish { role } => self.wish(person, role),
            Request::Absence(absence @ alibi_protocol::Absence::Ask(_)) => self.absence(person, absence),
            _ if person.id != self.city.host => self.check_host(person),
            Request::Configure(settings) => self.configure(person, settings),
            Request::StandAside => self.stand_aside(),
            Request::HandOver { name } => self.hand_over_city(&name),
            Request::Answer { names, admit } => self.answer_knocks(&names, admit),
            Request::AddBot => self.fill_with_bots(self.city.residents.len() + 1),
            Request::FillWithBots { residents } => self.fill_with_bots(residents),
            Request::Remove { name } => self.remove(&name),
            Request::Mute { name, muted } => self.mute(&name, muted),
            Request::MoreTime { seconds } => self.more_time(seconds.unwrap_or(MORE_TIME_SECONDS)),
            Request::Start => self.hall.check_no_maintenance().and(self.check_lobby()).and_then(|()| self.start()),
            Request::Steer(steer) => self.steer(&person.id, super::Office::Host, steer),
            Request::Absence(absence) => self.absence(person, absence),
            Request::PlayAgain => self.play_again(person),
            Request::LeaveGuide => self.leave_guide(),
        }
    }

    pub(super) fn check_lobby(&self) -> Outcome<()> {
        if self.city.game.is_some() { refuse("problem.already_started") } else { Ok(()) }
    }

    /// A resident other than the host.
    pub(super) fn other_resident(&self, name: &str) -> Outcome<Seat> {
        match self.city.seats().find(|(_, dweller)| dweller.name == name) {
            Some((_, dweller)) if dweller.person() == Some(&self.city.host) => refuse("problem.not_the_host"),
            Some((seat, _)) => Ok(seat),
            None => refuse("problem.no_such_resident"),
        }
    }

    fn remove(&mut self, name: &str) -> Outcome<()> {
        let seat = self.other_resident(name)?;
        if self.city.residents[seat.index()].expelled {
            return Ok(());
        }
        let person = self.city.residents[seat.index()].person();
        match self.city.game {
            None if person.is_some_and(|person| self.city.is_absent_host(person)) => {
                return Err(Message::new("problem.stand_in.keeps_seat").with("host", name).into());
            }
            Some(_) => self.check_removable(seat).and_then(|()| self.play(Input::Remove(seat)))?,
            None => self.record(Event::Unseated { seat, barred: true })?,
        }
        self.narrate(Message::new("notice.removed").with("name", name));
        Ok(())
    }

    fn mute(&mut self, name: &str, muted: bool) -> Outcome<()> {
        let seat = self.other_resident(name)?;
        let Some(person) = self.city.residents[seat.index()].person().cloned() else {
            return refuse("problem.bots_stay_unmuted");
        };
        if self.is_muted(seat) != muted {
            self.record(Event::Muted { person, muted })?;
            self.narrate(Message::new(if muted { "notice.muted" } else { "notice.unmuted" }).with("name", name));
        }
        Ok(())
    }

    fn more_time(&mut self, seconds: u32) -> Outcome<()> {
        self.check_lobby()?;
        let end = match self.city.registration {
            Registration::Open => return refuse("problem.no_countdown"),
            Registration::Until(end) => end,
            Registration::Lapsed => self.now,
        };
        let end = end + Millis::from(seconds) * SECOND;
        if seconds == 0 || end - self.now > Millis::from(REGISTRATION_MINUTES) * MINUTE {
            return Err(Message::new("problem.more_time").with("most", REGISTRATION_MINUTES).into());
        }
        self.record(Event::Registration(Registration::Until(end)))?;
        self.narrate(Message::new("notice.more_time").with("count", seconds));
        Ok(())
    }

    fn configure(&mut self, host: &Person, mut settings: Settings) -> Outcome<()> {
        settings.name = typed::city_name(&settings.name)?;
        settings.description = typed::description(&settings.description)?;
        if let Deal::Automatic(roles) = &mut settings.setup.deal {
            // Repeats mean nothing, and would be sent to everybody in the lobby.
            let mut seen = BTreeSet::new();
            roles.retain(|&role| seen.insert(role));
        }
        let old = &self.city.settings;
        if settings.listed && !old.listed && !host.rank.may(Permission::TakePart) {
            return refuse("problem.guest_cannot_list");
        }
        let scheduled = settings.setup.schedule.is_some() && old.setup.schedule.is_none();
        let outgrows = scheduled || (settings.listed && !old.listed);
        if outgrows && !self.city.entitled && !host.rank.may(Permission::CreateCities) {
            return refuse("problem.stays_quick");
        }
        let (renamed, repacked) = (settings.name != old.name, settings.pack != old.pack);
        // Between games the pack may change, and nothing else.
        if !self.city.is_over() || settings != (Settings { pack: settings.pack.clone(), ..old.clone() }) {
            self.check_lobby()?;
        }
        if repacked && self.hall.0.config.library.table(&settings.pack).is_none() {
            return Err(Problem::at("pack", Message::new("problem.no_such_pack")));
        }
        if matches!(&settings.setup.deal, Deal::List(slots) if slots.len() > SEATS) {
            return Err(Fault::TooManyPlayers.into());
        }
        let faults = alibi_engine::faults(&settings.setup, self.city.residents.len());
        if let Some(fault) = faults.into_iter().find(|fault| !fault.depends_on_head_count()) {
            return Err(fault.into());
        }
        self.change_pace(&settings)?;
        self.record(Event::Configured(settings.clone()))?;
        if renamed {
            self.narrate(Message::new("notice.renamed").with("name", settings.name));
        }
        if repacked {
            self.narrate(Message::new("notice.pack_changed").with("pack", settings.pack));
        }
        Ok(())
    }
}
