//! Reports of abusive chat. One from a hidden channel is a secret of its city for as long as the game runs.

use std::collections::BTreeSet;

use alibi_protocol::{Channel, CityId, LineReport, Millis, Permission, Problem};
use serde::{Deserialize, Serialize};

use super::{Clearance, Named};
use crate::accounts::PersonId;
use crate::city::Desk;
use crate::limits::ADMIN_NOTE_CHARS;
use crate::store::Write;
use crate::{Browse, Caller, Deed, Hall, Outcome, Paged, refuse, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportState {
    Open,
    Upheld,
    Dismissed,
}

impl ReportState {
    pub const ALL: [Self; 3] = [Self::Open, Self::Upheld, Self::Dismissed];

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Upheld => "upheld",
            Self::Dismissed => "dismissed",
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|state| state.as_str() == word)
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub id: String,
    pub created: Millis,
    pub city: Named,
    pub state: ReportState,
    /// `None` while it is a secret of a running city.
    pub testimony: Option<Testimony>,
}

#[derive(Clone, Debug)]
pub struct Testimony {
    pub reporter: Named,
    pub speaker: Named,
    pub line: String,
    pub evidence: Evidence,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evidence {
    pub channel: Channel,
    /// The reporter wrote the line themselves, in their notebook, under the other's name.
    pub forged: bool,
    /// The lines before it, each with its speaker.
    pub before: Vec<(String, String)>,
    pub note: String,
    /// The names above, each with the id of somebody who sat under it, so that a deleted account's can be found.
    #[serde(default)]
    pub(crate) bearers: Vec<(String, String)>,
}

impl Evidence {
    pub(crate) fn names_of(&self, person: &str) -> Vec<String> {
        self.bearers.iter().filter(|(_, id)| id == person).map(|(name, _)| name.clone()).collect()
    }

    /// Blanks `names` here, and in the name of the reported line's `speaker`.
    pub(crate) fn erase(&mut self, speaker: &mut String, names: &[String]) {
        self.bearers.retain(|(name, _)| !names.contains(name));
        let all = self.before.iter_mut().map(|(name, _)| name).chain([speaker]);
        all.filter(|name| names.contains(name)).for_each(String::clear);
    }
}

/// A report as it is stored.
pub(crate) struct Filing {
    pub city: Named,
    pub testimony: Testimony,
}

impl Hall {
    /// A line that the reporter forged is taken like any other, or the answer would tell a notebook from the team's chat.
    pub async fn report_line(&self, caller: &Caller, id: &CityId, mut complaint: LineReport) -> Outcome<()> {
        let reporter = caller.signed_in()?.clone();
        let note = typed::at_most(&complaint.note, ADMIN_NOTE_CHARS, "problem.remark_too_long");
        complaint.note = note.map_err(|why| Problem::at("note", why))?;
        complaint.word.take_if(|_| complaint.channel != Channel::Team);
        self.0.throttles.reports.admit(&reporter.id)?;
        // Whoever wrote it may have left the lobby since.
        let seated = self.0.store.ever_seated(id).await?;
        let bearers = seated.iter().filter(|(name, _)| *name == complaint.name);
        let bearers: Vec<_> = bearers.map(|(_, person)| person.clone()).collect();
        let (person, word) = (reporter.id.clone(), complaint.word.clone());
        let notebook = match self.ask(id, move |desk| desk.notebook_elsewhere(&person, word.as_deref())).await? {
            Some((room, last)) => Some((room.clone(), self.0.store.newest_lines(id, &room, last).await?)),
            None => None,
        };
        let take = move |desk: &mut Desk| desk.take_complaint(&reporter, complaint, &bearers);
        let mut filing = self.ask(id, move |desk| desk.with_notebook(notebook, take)).await?;
        self.note_bearers(&mut filing.testimony, seated).await?;
        let mut write = Write::default();
        write.file_report(&filing, self.now());
        Ok(self.0.store.commit(write).await?)
    }

    /// The lines of a deleted account stay in the chat, and must not bring its name back.
    async fn note_bearers(&self, testimony: &mut Testimony, seated: Vec<(String, PersonId)>) -> Outcome<()> {
        let Testimony { speaker, evidence, .. } = testimony;
        let mut erased = Vec::new();
        for (name, person) in BTreeSet::from_iter(seated) {
            if name != speaker.name && evidence.before.iter().all(|(other, _)| *other != name) {
                continue;
            }
            match self.0.store.person(&person, self.now()).await? {
                Some(_) => evidence.bearers.push((name, person.0)),
                None => erased.push(name),
            }
        }
        erased.retain(|name| evidence.bearers.iter().all(|(other, _)| other != name));
        evidence.erase(&mut speaker.name, &erased);
        Ok(())
    }

    /// What is secret is left blank, and cannot be searched for. Filters: `state`, `city`, and `person`, who was reported.
    pub async fn reports(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<Report>> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.reports(&admin.id, browse).await?)
    }

    pub async fn report(&self, caller: &Caller, id: &str) -> Outcome<(Report, Clearance)> {
        let admin = caller.allowed(Permission::ReadAdmin)?.id.clone();
        let found = self.reports(caller, &Browse::default().with("id", id)).await?.rows.pop();
        let Some(mut report) = found.filter(|report| report.id == id) else {
            return refuse("problem.admin.no_such_report");
        };
        if report.testimony.is_some() {
            return Ok((report, Clearance::Unneeded));
        }
        let clearance = self.ask(&CityId(report.city.id.clone()), move |desk| Ok(desk.clearance(&admin))).await?;
        if clearance.allows() {
            report.testimony = Some(self.0.store.testimony(id).await?);
        }
        Ok((report, clearance))
    }

    pub async fn settle_report(&self, caller: &Caller, id: &str, state: ReportState) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let (report, clearance) = self.report(caller, id).await?;
        let Some(Testimony { speaker, .. }) = report.testimony else { return refuse("problem.admin.report_sealed") };
        let key = match state {
            ReportState::Open => "ui.deed.report_reopened",
            ReportState::Upheld => "ui.deed.report_upheld",
            ReportState::Dismissed => "ui.deed.report_dismissed",
        };
        let deed = Deed::new(admin, self.now(), key).on_city(&CityId(report.city.id), &report.city.name);
        let deed = deed.on_person(&PersonId(speaker.id), &speaker.name);
        let deed = Deed { secret: clearance != Clearance::Unneeded, ..deed };
        let mut write = Write::default();
        write.settle_report(id, state);
        write.audit(deed);
        Ok(self.0.store.commit(write).await?)
    }
}
