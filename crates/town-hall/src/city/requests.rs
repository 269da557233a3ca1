//! What may be asked of a city besides playing its game, and by whom.

use alibi_rules::Input;
use alibi_view::limits::SEATS;
use alibi_view::{Deal, Fault, Message, Millis, Problem, Rank, Registration, Request, Seat, Settings};

use super::Desk;
use super::state::{Event, Mind};
use crate::accounts::Person;
use crate::limits::{MORE_TIME_SECONDS, REGISTRATION_MINUTES};
use crate::names::{self, Keys};
use crate::time::{MINUTE, SECOND};
use crate::{Outcome, refuse, typed};

/// Plants, so that they seldom take the name that a person wants.
const BOT_NAMES: [&str; 16] = [
    "Basil", "Clover", "Dahlia", "Fennel", "Ginger", "Juniper", "Laurel", "Maple", "Nettle", "Pepper", "Quince",
    "Saffron", "Thistle", "Willow", "Yarrow", "Zinnia",
];

impl Desk {
    pub fn request(&mut self, person: &Person, request: Request) -> Outcome<()> {
        match request {
            Request::Join => self.join(person),
            Request::Leave => self.leave(person),
            _ if person.id != self.city.host => {
                Err(Message::new("problem.host_only").with("host", self.city.host_name()).into())
            }
            Request::Configure(settings) => self.configure(settings),
            Request::AddBot => self.add_bot(),
            Request::Remove { name } => self.remove(&name),
            Request::Mute { name, muted } => self.mute(&name, muted),
            Request::MoreTime { seconds } => self.more_time(seconds.unwrap_or(MORE_TIME_SECONDS)),
            Request::Start => self.check_lobby().and_then(|()| self.start()),
            Request::PlayAgain => self.play_again(),
        }
    }

    fn check_lobby(&self) -> Outcome<()> {
        if self.city.game.is_some() { refuse("problem.already_started") } else { Ok(()) }
    }

    /// Returns the names that are taken.
    fn check_vacancy(&self) -> Outcome<Vec<Keys>> {
        self.check_lobby()?;
        if self.city.residents.len() >= SEATS {
            return Err(Message::new("problem.city_full").with("most", SEATS).into());
        }
        Ok(self.city.residents.iter().map(|dweller| Keys::of(&dweller.name)).collect())
    }

    pub(super) fn join(&mut self, person: &Person) -> Outcome<()> {
        if self.city.seat_of(&person.id).is_some() {
            return Ok(());
        }
        self.hall.check_welcome(person.rank)?;
        let taken = self.check_vacancy()?;
        if let Some(until) = self.city.barred.get(&person.id).filter(|&&until| until > self.now) {
            return Err(Message::new("problem.barred").with("count", (until - self.now + MINUTE - 1) / MINUTE).into());
        }
        // A guest can pick another name. An account cannot, so it is told apart by a number.
        let keys = Keys::of(&person.name);
        if person.rank == Rank::Guest
            && let Some(at) = taken.iter().position(|other| keys.clash(other))
        {
            let namesake = self.city.residents[at].name.as_str();
            return Err(Problem::at("name", Message::new("problem.name_seated").with("name", namesake)));
        }
        self.take_in(names::first_free(&[&person.name], &taken), Mind::Person(person.id.clone()))
    }

    pub(super) fn add_bot(&mut self) -> Outcome<()> {
        self.take_in(names::first_free(&BOT_NAMES, &self.check_vacancy()?), Mind::new_bot())
    }

    fn take_in(&mut self, name: String, mind: Mind) -> Outcome<()> {
        self.record(Event::Seated { name: name.clone(), mind })?;
        self.announce_head_count("notice.joined", name);
        Ok(())
    }

    fn announce_head_count(&mut self, key: &str, name: String) {
        let message = Message::new(key).with("name", name).with("number", self.city.residents.len());
        self.narrate(message.with("min", self.city.settings.setup.options.fewest_players));
    }

    fn leave(&mut self, person: &Person) -> Outcome<()> {
        let seat = self.seat(person)?;
        if self.city.game.is_some() {
            return refuse("problem.too_late_to_leave");
        }
        let (name, host) = (self.city.name(seat), self.city.host.clone());
        self.record(Event::Unseated { seat, barred: false })?;
        self.announce_head_count("notice.left", name);
        if self.city.host != host {
            self.narrate(Message::new("notice.new_host").with("name", self.city.host_name()));
        }
        Ok(())
    }

    /// A resident other than the host.
    fn other_resident(&self, name: &str) -> Outcome<Seat> {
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
        match self.city.game {
            Some(_) => self.play(Input::Remove(seat))?,
            None => self.record(Event::Unseated { seat, barred: true })?,
        }
        self.narrate(Message::new("notice.removed").with("name", name));
        Ok(())
    }

    fn mute(&mut self, name: &str, muted: bool) -> Outcome<()> {
        let seat = self.other_resident(name)?;
        let Some(person) = self.city.residents[seat.index()].person().cloned() else {
            return refuse("problem.bots_are_silent");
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

    fn configure(&mut self, mut settings: Settings) -> Outcome<()> {
        settings.name = typed::city_name(&settings.name)?;
        let old = &self.city.settings;
        let (renamed, repacked) = (settings.name != old.name, settings.pack != old.pack);
        // Between games the pack may change, and nothing else.
        if !self.city.is_over() || renamed || settings.setup != old.setup {
            self.check_lobby()?;
        }
        if repacked && self.hall.0.config.library.table(&settings.pack).is_none() {
            return Err(Problem::at("pack", Message::new("problem.no_such_pack")));
        }
        if matches!(&settings.setup.deal, Deal::List(slots) if slots.len() > SEATS) {
            return Err(Fault::TooManyPlayers.into());
        }
        let faults = alibi_rules::faults(&settings.setup, self.city.residents.len());
        if let Some(fault) = faults.into_iter().find(|fault| !fault.depends_on_head_count()) {
            return Err(fault.into());
        }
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
