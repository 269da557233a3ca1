//! What an admin may see of a city and do to it, and what its people report.

use std::sync::Arc;

use alibi_protocol::{Channel, Line, LineReport, Message, Millis, Problem, Settings};

use super::{Desk, Event, Room};
use crate::accounts::{Person, PersonId};
use crate::admin::{CityEdit, CityFile, Clearance, Evidence, Filing, Named, Secrets, Sitter, Testimony};
use crate::limits::{LINES_BEFORE_A_REPORT, SECRETS_OPEN_MINUTES};
use crate::time::MINUTE;
use crate::{Outcome, refuse};

impl Desk {
    pub fn clearance(&self, admin: &PersonId) -> Clearance {
        let city = &self.city;
        let until = city.witnesses.get(admin).map(|since| since + Millis::from(SECRETS_OPEN_MINUTES) * MINUTE);
        match until {
            _ if city.running().is_none() => Clearance::Unneeded,
            _ if city.is_member(admin) || city.has_played(admin) => Clearance::Barred,
            Some(until) if until > self.now => Clearance::Until(until),
            _ => Clearance::NeedsReason,
        }
    }

    pub fn show_secrets(&mut self, admin: &Person, reason: &str) -> Outcome<()> {
        match self.clearance(&admin.id) {
            Clearance::Unneeded => return refuse("problem.admin.no_secrets"),
            Clearance::Barred => return refuse("problem.admin.plays_here"),
            Clearance::NeedsReason | Clearance::Until(_) => {}
        }
        self.record(Event::Witnessed(admin.id.clone()))?;
        self.narrate(Message::new("notice.secrets_opened").with("name", admin.name.as_str()).with("reason", reason));
        Ok(())
    }

    pub fn file(&self, admin: &PersonId) -> CityFile {
        let (city, clearance) = (&self.city, self.clearance(admin));
        let residents = city.seats().map(|(seat, dweller)| Sitter {
            name: dweller.name.clone(),
            person: dweller.person().map(|person| person.0.clone()),
            muted: self.is_muted(seat),
        });
        let secrets = city.game.as_ref().filter(|_| clearance.allows()).map(|game| {
            let (truth, whispers) = game.secrets();
            Secrets { truth, whispers, assumed: city.seats().map(|(seat, _)| game.assumed(seat)).collect() }
        });
        CityFile {
            card: self.card(None),
            settings: city.settings.clone(),
            host: Named { id: city.host.0.clone(), name: city.host_name() },
            residents: residents.collect(),
            game: city.game.as_ref().map(|game| game.view(None)),
            clearance,
            secrets,
        }
    }

    pub fn edit(&mut self, CityEdit { name, description, listed }: CityEdit) -> Outcome<()> {
        self.record(Event::Configured(Settings { name, description, listed, ..self.city.settings.clone() }))?;
        self.narrate(Message::new("notice.edited_by_admin"));
        Ok(())
    }

    /// For somebody with a page on another node: the word's notebook, and the number of the last line so far.
    pub fn notebook_elsewhere(&mut self, person: &PersonId, word: Option<&str>) -> Outcome<Option<(Room, i64)>> {
        let Some(seat) = self.city.seat_of(person).filter(|_| self.elsewhere.contains(person)) else { return Ok(None) };
        Ok(self.try_word(seat, word)?.map(|word| (Room::Notebook(seat, word), self.rooms.last())))
    }

    /// As if a page here had its word open.
    pub fn with_notebook<T>(
        &mut self,
        notebook: Option<(Room, Vec<(i64, Line)>)>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let Some((room, lines)) = notebook.filter(|(room, _)| !self.rooms.holds(room)) else { return work(self) };
        self.rooms.put(room.clone(), lines);
        let done = work(self);
        self.rooms.let_go(&room);
        done
    }

    /// Only a line on the reporter's own screen can be reported. `bearers` have sat under its speaker's name.
    pub fn take_complaint(
        &mut self,
        reporter: &Person,
        complaint: LineReport,
        bearers: &[PersonId],
    ) -> Outcome<Filing> {
        let LineReport { channel, name, text, word, note } = complaint;
        self.check_inside(Some(&reporter.id))?;
        let seat = self.city.seat_of(&reporter.id);
        let word = seat.map(|seat| self.try_word(seat, word.as_deref())).transpose()?.flatten();
        // The team's chat must not answer when a notebook could not.
        let is_open = |word: &String| seat.is_some_and(|seat| self.rooms.holds(&Room::Notebook(seat, word.clone())));
        let word = word.filter(is_open);
        let chat = self.chat_sheets(seat, word.as_deref(), &mut self.press());
        let shown =
            chat.into_iter().find(|sheet| sheet.channel == channel).map(|sheet| sheet.lines).unwrap_or_default();
        let line = Arc::new(Line::Said { name: name.clone(), text: text.clone() });
        let Some(at) = shown.iter().rposition(|other| *other == line) else {
            return Err(Problem::at("line", Message::new("problem.no_such_line")));
        };
        let truly_said = self.rooms.read(&[Room::Shared(channel)]);
        let forged = channel == Channel::Team && !truly_said.contains(&line);
        // The rest of a notebook stays its writer's own.
        let before = shown[..at].iter().rev().filter(|line| !forged && truly_said.contains(line));
        let before = before.filter_map(|line| match &**line {
            Line::Said { name, text } => Some((name.clone(), text.clone())),
            Line::Narrated(_) => None,
        });
        let mut before: Vec<_> = before.take(LINES_BEFORE_A_REPORT).collect();
        before.reverse();
        let speaker = self.sole_bearer(&name, bearers).filter(|_| !forged);
        let testimony = Testimony {
            reporter: Named { id: reporter.id.0.clone(), name: reporter.name.clone() },
            speaker: Named { id: speaker.map(|person| person.0).unwrap_or_default(), name },
            line: text,
            evidence: Evidence { channel, forged, before, note, bearers: Vec::new() },
        };
        Ok(Filing { city: Named { id: self.city.id.0.clone(), name: self.city.settings.name.clone() }, testimony })
    }

    /// Nobody is named for a line that either of two people could have written.
    fn sole_bearer(&self, name: &str, bearers: &[PersonId]) -> Option<PersonId> {
        let city = &self.city;
        let seats = city.residents.iter().filter(|dweller| dweller.name == name);
        let holders = seats.flat_map(|dweller| dweller.former.iter().chain(dweller.person()));
        let holders = holders.flat_map(|holder| city.predecessors(holder).chain([holder]));
        let mut all = holders.chain(bearers).chain((city.host_name() == name).then_some(&city.host));
        all.next().filter(|first| all.all(|other| other == *first)).cloned()
    }
}
