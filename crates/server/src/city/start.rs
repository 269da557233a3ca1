//! How cities and games begin.

use alibi_engine::Seed;
use alibi_i18n::Translator;
use alibi_protocol::{
    Founding, Message, Millis, Occasion, Permission, Preset, Registration, RoleId, Settings, Setup, Slot,
};

use super::doorway::Doorway;
use super::state::{Event, Mind};
use super::{City, Desk};
use crate::accounts::Person;
use crate::limits::REGISTRATION_SECONDS;
use crate::time::SECOND;
use crate::typed::names::Keys;
use crate::{Hall, Outcome, lock, refuse, typed};

const PRACTICE_BOTS: usize = 5;

/// A rehearsal's next deal.
pub(crate) struct Stack {
    pub roles: Vec<(String, RoleId)>,
    pub seed: Option<u64>,
}

impl Desk {
    /// `language` is the pack in which the founder reads the site.
    pub fn found(hall: &Hall, founder: &Person, founding: &Founding, language: &str) -> Outcome<Self> {
        let library = &hall.0.config.library;
        let named_for_founder = |key| {
            let name = Message::new(key).with("host", founder.name.as_str());
            let name = Translator::plain(&library.table_or_default(language)).say(&name).to_string();
            typed::city_name(&name).unwrap_or_else(|_| founder.name.clone())
        };
        let (name, preset, listed) = match founding {
            Founding::City { name, preset, unlisted } => (typed::city_name(name)?, *preset, !unlisted),
            Founding::Quick => (named_for_founder("notice.quick_city"), Preset::Werewolf, false),
            Founding::Practice | Founding::Guided => (named_for_founder("notice.practice_city"), Preset::Mafia, false),
        };
        let pack = library.pack_for(preset, language);
        let mut setup = Setup::from(preset);
        setup.options.covers |= matches!(founding, Founding::Quick);
        let settings = Settings { name, description: String::new(), pack, listed, wishes: false, setup };
        let mut desk = Self::new(hall, City::new(founder.id.clone(), settings));
        if matches!(founding, Founding::City { .. }) || founder.rank.may(Permission::CreateCities) {
            desk.entitle(founder)?;
        }
        desk.join(founder)?;
        match founding {
            Founding::City { .. } => {}
            Founding::Quick => {
                let end = desk.now + Millis::from(REGISTRATION_SECONDS) * SECOND;
                desk.record(Event::Registration(Registration::Until(end)))?;
            }
            Founding::Guided => desk.start_guided()?,
            Founding::Practice => {
                (0..PRACTICE_BOTS).try_for_each(|_| desk.add_bot())?;
                desk.start()?;
            }
        }
        Ok(desk)
    }

    fn entitle(&mut self, founder: &Person) -> Outcome<()> {
        if founder.pays_for_a_city()? {
            self.staged.spend_credit(&founder.id, &self.city.id);
        }
        self.city.entitled = true;
        Ok(())
    }

    pub fn is_entitled(&self) -> bool {
        self.city.entitled
    }

    pub(super) fn start(&mut self) -> Outcome<()> {
        let players = self.city.residents.len();
        if let Some(&fault) = alibi_engine::faults(&self.city.settings.setup, players).first() {
            return Err(fault.into());
        }
        let stack = lock(&self.hall.0.stack).take();
        let seed = stack.as_ref().and_then(|stack| stack.seed).map_or_else(rand::random, |seed| Seed::from(seed).0);
        let stack = stack.filter(|stack| !stack.roles.is_empty()).map(|stack| self.stacked_seats(&stack));
        let stack = self.city.guide.as_ref().map(|guide| guide.seats()).or(stack);
        self.record(Event::Started { seed, stack })?;
        self.narrate(Message::new("notice.started").with("players", self.city.names().join(", ")));
        self.announce_turn()
    }

    /// Nobody is at their screen when a set start fails.
    pub(super) fn tell_of_failed_start(&mut self) {
        if self.city.schedule().is_none() {
            return;
        }
        for person in self.audience() {
            match person == self.city.host {
                true => self.send_news(&person, Occasion::Hosting, "start_failed"),
                false => self.send_news(&person, Occasion::Seat, "start_delayed"),
            }
        }
    }

    /// A credit is spent only by the button that names the price.
    pub(super) fn check_free_rematch(&self, host: &Person) -> Outcome<()> {
        let pays = self.city.entitled && self.city.next.is_none() && host.pays_for_a_city() == Ok(true);
        if pays && host.id == self.city.host { refuse("problem.rematch_takes_a_credit") } else { Ok(()) }
    }

    /// A stacked role keeps the parameters that the host gave it.
    fn stacked_seats(&self, stack: &Stack) -> Vec<Slot> {
        let mut slots = alibi_engine::mix(&self.city.settings.setup, self.city.residents.len()).slots;
        let seat = |name: &String| {
            let named = stack.roles.iter().find(|(other, _)| Keys::of(other).clash(&Keys::of(name)));
            let role = named.map_or(RoleId::CITIZEN, |&(_, role)| role);
            slots.iter().position(|slot| slot.role == role).map_or_else(|| role.into(), |at| slots.remove(at))
        };
        self.city.names().iter().map(seat).collect()
    }

    /// The settings, door, mutes and bots carry over. People are expected, and each takes their own seat.
    pub(super) fn play_again(&mut self, host: &Person) -> Outcome<()> {
        if !self.city.is_over() {
            return refuse("problem.not_over");
        }
        if self.city.next.is_some() {
            return Ok(());
        }
        self.hall.check_no_maintenance()?;
        self.pass(&self.hall.0.throttles.foundings, &self.city.host)?;
        let mut city = City::new(self.city.host.clone(), self.city.settings.clone());
        city.muted.clone_from(&self.city.muted);
        (city.host_name, city.previous) = (self.city.host_name(), Some(self.id()));
        city.doorway = Doorway { knocks: Vec::new(), ..self.city.doorway.clone() };
        let mut sequel = Self::new(&self.hall, city);
        // A credit is for one game. Without another, the next is a quick one.
        let takes_right = self.city.entitled || host.rank.may(Permission::CreateCities);
        if !takes_right || sequel.entitle(host).is_err() {
            let settings = &mut sequel.city.settings;
            (settings.listed, settings.setup.schedule) = (false, None);
        }
        for dweller in &self.city.residents {
            let name = dweller.name.clone();
            match dweller.person().cloned() {
                Some(person) if dweller.expelled => sequel.city.doorway.shut_out(&person),
                Some(person) if person != self.city.host => {
                    sequel.city.doorway.admit(&person);
                    // The players of a live game are still at their screens.
                    if self.city.is_slow() {
                        sequel.send_news(&person, Occasion::Seat, "again");
                    }
                    sequel.city.expected.push((person, name));
                }
                Some(host) => sequel.record(Event::Seated { name, mind: Mind::Person(host) })?,
                None if dweller.expelled => {}
                None => sequel.record(Event::Seated { name, mind: Mind::new_bot() })?,
            }
        }
        let notice = Message::new("notice.play_again").with("host", self.city.host_name());
        sequel.narrate(notice.clone());
        self.record(Event::Continued(sequel.id()))?;
        self.narrate(notice);
        self.sequel = Some(Box::new(sequel));
        Ok(())
    }
}

impl Mind {
    pub(super) fn new_bot() -> Self {
        Self::Bot { seed: rand::random(), wakes: None }
    }
}
