//! A city's reminders. They follow from its [`Outlook`] alone, which holds nothing that a spectator cannot see.

use alibi_view::{Clock, Message, Millis, Occasion, Phase};

use super::{City, Desk};
use crate::accounts::PersonId;
use crate::limits::{LISTED_HOURS, MAILED_PHASE_MINUTES};
use crate::tidings::Tiding;
use crate::time::{HOUR, MINUTE, SECOND};

/// Time for a host to name a new city, or to take it off the list, before their followers hear of it.
const FORMING_AFTER: Millis = MINUTE;
/// A phase has to be this much longer than an hour for its last hour to be news.
const LAST_HOUR_AFTER: Millis = 15 * MINUTE;
/// Any later, "one hour left" is too far from the truth.
const LAST_HOUR_HOLDS: Millis = 30 * MINUTE;
/// How long the start or the end of a brisk game is news.
const BRISK_NEWS: Millis = 15 * MINUTE;
const MAILED_PHASE: Millis = MAILED_PHASE_MINUTES * MINUTE;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Outlook {
    #[default]
    Nothing,
    Forming,
    Running {
        clock: Clock,
        /// The clock stands still, so its deadline means nothing.
        held: bool,
    },
    Over,
}

impl City {
    /// Whether its players go away between phases.
    pub(super) fn is_slow(&self) -> bool {
        let setup = &self.settings.setup;
        self.schedule().is_some() || Millis::from(setup.day_seconds.max(setup.night_seconds)) * SECOND >= MAILED_PHASE
    }
}

impl Desk {
    pub fn host(&self) -> &PersonId {
        &self.city.host
    }

    /// The dead too, since one of them may be a hidden Zombie.
    pub fn audience(&self) -> Vec<PersonId> {
        let residents = self.city.residents.iter().filter(|dweller| !dweller.expelled);
        let mut people: Vec<_> = residents.filter_map(|dweller| dweller.person().cloned()).collect();
        if !people.contains(&self.city.host) {
            people.push(self.city.host.clone());
        }
        people
    }

    /// Tells one person by mail and push, under their preferences. Both messages are given the city's name.
    pub fn tell(&mut self, person: &PersonId, occasion: Occasion, title: Message, text: Message) {
        let tiding = self.worded(occasion, title, text);
        self.staged.tell(person, &tiding, self.now);
    }

    pub(super) fn outlook(&self) -> Outlook {
        let held = self.city.resting_since.is_some() || self.city.is_paused();
        match self.city.running() {
            Some(game) => Outlook::Running { clock: game.clock(), held },
            None if self.city.is_over() => Outlook::Over,
            None if self.city.settings.listed => Outlook::Forming,
            None => Outlook::Nothing,
        }
    }

    /// Stages what has become news since the last commit, and withdraws what no longer is.
    pub(super) fn herald(&mut self) {
        let (old, new) = (self.heralded, self.outlook());
        if old == new {
            if new == Outlook::Forming {
                // The city may have a new name or a new host.
                self.revise("forming", self.forming());
            }
            return;
        }
        self.heralded = new;
        match (old, new) {
            (Outlook::Running { clock: was, .. }, Outlook::Running { clock, held }) if was.turn == clock.turn => {
                self.revise(&opening_name(clock), self.opening(clock, held));
                self.retract(&last_hour_name(was));
            }
            (Outlook::Running { clock: was, .. }, _) => {
                self.retract(&opening_name(was));
                self.retract(&last_hour_name(was));
                if let Outlook::Running { clock, held } = new {
                    self.proclaim(&opening_name(clock), self.opening(clock, held), self.now);
                }
            }
            (_, Outlook::Running { .. }) => self.proclaim("start", self.milestone(Occasion::Start), self.now),
            _ => {}
        }
        if old == Outlook::Forming {
            self.retract("forming");
        }
        match new {
            Outlook::Forming => self.proclaim("forming", self.forming(), self.now + FORMING_AFTER),
            Outlook::Running { clock, held: false } => self.proclaim_last_hour(clock),
            Outlook::Over => {
                self.retract("start");
                self.proclaim("over", self.milestone(Occasion::Over), self.now);
            }
            Outlook::Running { held: true, .. } | Outlook::Nothing => {}
        }
    }

    /// It names nobody: a mail with the night's dead could be held against a forged feed.
    fn opening(&self, clock: Clock, held: bool) -> Tiding {
        let (occasion, text) = match (clock.phase, held) {
            (Phase::Day, false) => (Occasion::Dawn, "ui.tidings.dawn.text"),
            (Phase::Day, true) => (Occasion::Dawn, "ui.tidings.held"),
            (_, false) => (Occasion::Dusk, "ui.tidings.dusk.text"),
            (_, true) => (Occasion::Dusk, "ui.tidings.held"),
        };
        let mut tiding = self.tiding(occasion, Message::new(text));
        tiding.title = tiding.title.with("number", clock.turn.number());
        tiding.by_mail = self.city.schedule().is_some() || clock.deadline - clock.began >= MAILED_PHASE;
        match clock.phase {
            // The night's choices are locked.
            Phase::Window => tiding.until(self.now),
            _ if held => tiding,
            _ => {
                tiding.time = Some(clock.deadline);
                tiding.until(clock.deadline)
            }
        }
    }

    fn milestone(&self, occasion: Occasion) -> Tiding {
        let mut tiding = self.tiding(occasion, Message::new(&format!("ui.tidings.{}.text", occasion.as_str())));
        // Whoever took a seat and left the lobby has to hear of the start, however brisk the game.
        tiding.by_mail = self.city.is_slow() || (occasion == Occasion::Start && self.audience().len() > 1);
        if self.city.is_slow() { tiding } else { tiding.until(self.now + BRISK_NEWS) }
    }

    fn proclaim_last_hour(&mut self, clock: Clock) {
        let due = clock.deadline - HOUR;
        let text = match clock.phase {
            _ if due <= self.now || due < clock.began + LAST_HOUR_AFTER => return,
            Phase::Day => "ui.tidings.last_hour.day",
            Phase::Night => "ui.tidings.last_hour.night",
            Phase::Window | Phase::Over => return,
        };
        let mut tiding = self.tiding(Occasion::LastHour, Message::new(text).with("number", clock.turn.number()));
        tiding.time = Some(clock.deadline);
        self.proclaim(&last_hour_name(clock), tiding.until(due + LAST_HOUR_HOLDS), due);
    }

    fn forming(&self) -> Tiding {
        let text = Message::new("ui.tidings.forming.text").with("host", self.city.host_name());
        self.tiding(Occasion::Forming, text).until(self.now + LISTED_HOURS * HOUR)
    }

    fn tiding(&self, occasion: Occasion, text: Message) -> Tiding {
        self.worded(occasion, Message::new(&format!("ui.tidings.{}.title", occasion.as_str())), text)
    }

    fn worded(&self, occasion: Occasion, title: Message, text: Message) -> Tiding {
        let [title, text] = [title, text].map(|message| message.with("city", self.city.settings.name.as_str()));
        let mut tiding = Tiding::new(occasion, title, text, format!("/c/{}", self.city.id)).about(&self.city.id);
        tiding.pack = Some(self.city.settings.pack.clone());
        tiding.zone = self.city.schedule().map(|schedule| schedule.zone.clone());
        tiding
    }

    fn proclaim(&mut self, name: &str, tiding: Tiding, due: Millis) {
        self.staged.proclaim(&self.tiding_id(name), &tiding, due);
    }

    fn retract(&mut self, name: &str) {
        self.staged.withdraw_tiding(&self.tiding_id(name), self.now);
    }

    fn revise(&mut self, name: &str, tiding: Tiding) {
        self.staged.revise_tiding(&self.tiding_id(name), &tiding, self.now);
    }

    /// The same news always has the same id, which is what keeps it from being told twice.
    fn tiding_id(&self, name: &str) -> String {
        format!("{}/{name}", self.city.id)
    }
}

fn opening_name(clock: Clock) -> String {
    format!("opening/{}", clock.turn.0)
}

fn last_hour_name(clock: Clock) -> String {
    format!("last_hour/{}/{}", clock.turn.0, clock.deadline)
}
