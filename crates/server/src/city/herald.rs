//! A city's reminders. They follow from its [`Outlook`] alone, which holds nothing that a spectator cannot see.

use alibi_protocol::{Clock, Message, Millis, Occasion, Phase, Turn};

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
/// Several changes to a deadline in a row make one reminder.
const MOVED_AFTER: Millis = MINUTE;
/// An outage or maintenance that delays a deadline by less is not worth a mail to every player of the site.
const NOTABLE_DELAY: Millis = 15 * MINUTE;
const MAILED_PHASE: Millis = MAILED_PHASE_MINUTES * MINUTE;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Outlook {
    #[default]
    Nothing,
    Lobby {
        listed: bool,
        start: Option<Millis>,
    },
    Running {
        clock: Clock,
        /// The clock stands still, so its deadline means nothing.
        held: bool,
        maintenance: bool,
    },
    Over,
}

impl Outlook {
    fn is_forming(self) -> bool {
        matches!(self, Self::Lobby { listed: true, .. })
    }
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
            Some(game) => Outlook::Running { clock: game.clock(), held, maintenance: self.city.held_since.is_some() },
            None if self.city.is_over() => Outlook::Over,
            None => Outlook::Lobby { listed: self.city.settings.listed, start: self.city.set_start() },
        }
    }

    /// Stages what has become news since the last commit, and withdraws what no longer is.
    pub(super) fn herald(&mut self) {
        let (old, new) = (self.heralded, self.outlook());
        match (old.is_forming(), new.is_forming()) {
            // The city may have a new name or a new host.
            (true, true) => self.revise("forming", self.forming()),
            (true, false) => self.retract("forming"),
            (false, true) => self.proclaim("forming", self.forming(), self.now + FORMING_AFTER),
            (false, false) => {}
        }
        if old == new {
            return;
        }
        self.heralded = new;
        match (old, new) {
            (Outlook::Running { clock: was, .. }, Outlook::Running { clock, held, .. }) if was.turn == clock.turn => {
                self.revise(&opening_name(clock), self.opening(clock, held));
                self.retract(&last_hour_name(was));
                if self.city.is_slow() {
                    self.follow_deadline(old, clock, held);
                }
            }
            (Outlook::Running { clock: was, .. }, _) => {
                self.retract(&opening_name(was));
                self.retract(&last_hour_name(was));
                if self.city.is_slow() {
                    self.retract("moved");
                    self.revise_start(was);
                }
                if let Outlook::Running { clock, held, .. } = new {
                    let mut opening = self.opening(clock, held);
                    if self.city.is_slow() && self.now < was.deadline {
                        opening.corrects = told_by(was);
                    }
                    self.proclaim(&opening_name(clock), opening, self.now);
                }
            }
            (_, Outlook::Running { .. }) => {
                self.retract("set_start");
                self.proclaim("start", self.start_news(), self.now);
            }
            (Outlook::Lobby { start: was, .. }, Outlook::Lobby { start, .. }) if was != start => {
                self.follow_set_start(was, start);
            }
            _ => {}
        }
        match new {
            Outlook::Running { clock, held: false, .. } => self.proclaim_last_hour(clock),
            Outlook::Over => {
                self.retract("start");
                self.proclaim("over", self.milestone(Occasion::Over), self.now);
            }
            Outlook::Running { held: true, .. } | Outlook::Lobby { .. } | Outlook::Nothing => {}
        }
    }

    /// Whoever was told when this phase ends is told when it now does.
    fn follow_deadline(&mut self, old: Outlook, clock: Clock, held: bool) {
        let Outlook::Running { clock: was, held: was_held, maintenance } = old else { return };
        self.revise_start(clock);
        let text = match clock.phase {
            Phase::Day => "ui.tidings.moved.day",
            Phase::Night => "ui.tidings.moved.night",
            Phase::Window | Phase::Over => return self.retract("moved"),
        };
        let text = Message::new(text).with("number", clock.turn.number());
        let mut moved = self.worded(opened_by(clock), Message::new("ui.tidings.moved.title"), text);
        (moved.corrects, moved.time) = (told_by(clock), Some(clock.deadline));
        let moved = moved.until(clock.deadline);
        let delay = clock.deadline - was.deadline;
        // Time that is given back moves the beginning too.
        let is_given_back = maintenance || (!was_held && clock.began != was.began);
        let is_news = if is_given_back { !(0..NOTABLE_DELAY).contains(&delay) } else { was_held || delay != 0 };
        if held {
            self.revise("moved", self.opening(clock, held));
        } else if is_news {
            self.retract(&opening_name(clock));
            self.staged.proclaim_anew(&self.tiding_id("moved"), &moved, self.now + MOVED_AFTER);
        } else {
            self.revise("moved", moved);
        }
    }

    fn follow_set_start(&mut self, was: Option<Millis>, start: Option<Millis>) {
        let text = if start.is_some() { "ui.tidings.set_start.set" } else { "ui.tidings.set_start.cleared" };
        let mut tiding = self.worded(Occasion::Start, Message::new("ui.tidings.set_start.title"), Message::new(text));
        (tiding.time, tiding.invited_before) = (start, Some(self.now));
        match start.or(was).filter(|&until| until > self.now) {
            Some(until) => {
                self.staged.proclaim_anew(&self.tiding_id("set_start"), &tiding.until(until), self.now + MOVED_AFTER);
            }
            // Its time has come, and the game could not start.
            None => self.retract("set_start"),
        }
    }

    /// In a slow game it gives the first deadline, for as long as that holds.
    fn start_news(&self) -> Tiding {
        let plain = self.milestone(Occasion::Start);
        let Outlook::Running { clock, held: false, .. } = self.outlook() else { return plain };
        let text = match clock.phase {
            _ if clock.turn != Turn(0) || !self.city.is_slow() => return plain,
            Phase::Day => "ui.tidings.start.day",
            Phase::Night => "ui.tidings.start.night",
            Phase::Window | Phase::Over => return plain,
        };
        let mut tiding = self.tiding(Occasion::Start, Message::new(text).with("number", clock.turn.number()));
        tiding.time = Some(clock.deadline);
        tiding
    }

    fn revise_start(&mut self, changed: Clock) {
        if changed.turn == Turn(0) {
            self.revise("start", self.start_news());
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

fn opened_by(clock: Clock) -> Occasion {
    if clock.phase == Phase::Day { Occasion::Dawn } else { Occasion::Dusk }
}

/// The reminders that give this phase's deadline.
fn told_by(clock: Clock) -> Vec<Occasion> {
    let start = (clock.turn == Turn(0)).then_some(Occasion::Start);
    [opened_by(clock), Occasion::LastHour].into_iter().chain(start).collect()
}

fn opening_name(clock: Clock) -> String {
    format!("opening/{}", clock.turn.0)
}

fn last_hour_name(clock: Clock) -> String {
    format!("last_hour/{}/{}", clock.turn.0, clock.deadline)
}
