//! A city in memory, with what has been done to it since its last commit.

use std::mem;

use alibi_view::{CityId, Millis};

use super::herald::Outlook;
use super::rooms::Rooms;
use super::state::{City, Event, Mind};
use super::watchers::Watchers;
use crate::store::Write;
use crate::{Hall, Outcome, codes, refuse};

/// The most rows that loading a city has to replay.
const ROWS_PER_SNAPSHOT: i64 = 100;
const CODE_DRAWS: usize = 50;

/// Its methods change memory at once and stage the rows. Only after [`Desk::save`] may anybody hear of the change.
pub(crate) struct Desk {
    pub(super) hall: Hall,
    pub(super) city: City,
    /// Empty until it is first saved.
    pub(super) code: String,
    pub(super) now: Millis,
    /// When it was last saved.
    pub(super) changed: Millis,
    pub(super) rooms: Rooms,
    pub(super) watchers: Watchers,
    pub(super) staged: Write,
    /// What its reminders last said.
    pub(super) heralded: Outlook,
    /// The lobby for playing again, which is committed together with the pointer to it.
    pub(super) sequel: Option<Box<Desk>>,
    seq: i64,
    snapshot_due: i64,
}

impl Desk {
    pub fn new(hall: &Hall, city: City) -> Self {
        Self {
            hall: hall.clone(),
            city,
            code: String::new(),
            now: hall.now(),
            changed: hall.now(),
            rooms: Rooms::default(),
            watchers: Watchers::default(),
            staged: Write::default(),
            heralded: Outlook::default(),
            sequel: None,
            seq: 0,
            snapshot_due: 0,
        }
    }

    pub async fn load(hall: &Hall, id: &CityId) -> Outcome<Self> {
        let Some(stored) = hall.0.store.city(id).await? else { return refuse("problem.no_such_city") };
        let mut desk = Self {
            code: stored.code,
            changed: stored.changed,
            rooms: Rooms::load(&hall.0.store, id).await?,
            seq: stored.snapshot_seq,
            snapshot_due: stored.snapshot_seq + ROWS_PER_SNAPSHOT,
            ..Self::new(hall, stored.snapshot)
        };
        for (at, event) in &stored.journal {
            desk.seq += 1;
            if desk.city.apply(event, *at).is_err() {
                tracing::warn!(seq = desk.seq, "the rules now refuse a row of a journal, which is skipped");
            }
        }
        desk.heralded = desk.outlook();
        if stored.owed > 0 {
            desk.record(Event::Postponed(stored.owed))?;
        }
        Ok(desk)
    }

    pub fn id(&self) -> CityId {
        self.city.id.clone()
    }

    /// Whether it has a game, running or over.
    pub fn has_begun(&self) -> bool {
        self.city.game.is_some()
    }

    /// Commits `write` together with what is being done to the city.
    pub fn stage(&mut self, write: Write) {
        self.staged.append(write);
    }

    /// The only way in which a city changes.
    pub(super) fn record(&mut self, event: Event) -> Outcome<()> {
        let leaver = match &event {
            Event::Unseated { seat, .. } => self.city.residents.get(seat.index()).and_then(|it| it.person().cloned()),
            _ => None,
        };
        let chapter = self.chapter();
        let effect = self.city.apply(&event, self.now)?;
        self.keep_history(chapter);
        self.seq += 1;
        self.staged.journal(&self.city.id, self.seq, self.now, &event);
        if let Event::Seated { mind: Mind::Person(person), .. } = &event {
            self.staged.move_in(person, &self.city.id);
        }
        if let Some(person) = leaver {
            self.staged.move_out(&person, &self.city.id);
        }
        if matches!(event, Event::Closed(_)) && !self.has_begun() {
            self.staged.return_credit(&self.city.id);
        }
        if matches!(event, Event::Registration(_) | Event::Started { .. }) {
            self.staged.set_scheduled(&self.city.id, self.city.schedule().is_some());
        }
        if effect.milestone {
            self.snapshot_due = self.seq;
        }
        self.watchers.outdate(&self.city, effect.seen_by);
        Ok(())
    }

    /// After a failure memory is ahead of the database, and this desk must be replaced by a loaded one.
    pub async fn save(&mut self) -> Outcome<()> {
        if self.staged.is_empty() {
            return Ok(());
        }
        let mut write = self.take_write().await?;
        if let Some(mut sequel) = self.sequel.take() {
            write.append(sequel.take_write().await?);
        }
        self.hall.0.store.commit(write).await?;
        if let Some(previous) = self.city.previous.as_ref().filter(|_| self.city.is_closed()) {
            // It may have been deleted itself.
            self.hall.ask(previous, Self::forget_sequel).await.ok();
        }
        Ok(())
    }

    async fn take_write(&mut self) -> Outcome<Write> {
        if self.code.is_empty() {
            self.code = spare_code(&self.hall).await?;
        }
        if self.city.is_closed() {
            self.staged.delete_city(&self.city.id);
            return Ok(mem::take(&mut self.staged));
        }
        self.changed = self.now;
        self.herald();
        let mut write = Write::default();
        write.list_city(&self.code, &self.listing(), self.now);
        write.append(mem::take(&mut self.staged));
        if self.seq >= self.snapshot_due {
            write.snapshot(&self.city, self.seq);
            self.snapshot_due = self.seq + ROWS_PER_SNAPSHOT;
        }
        Ok(write)
    }
}

async fn spare_code(hall: &Hall) -> Outcome<String> {
    for _ in 0..CODE_DRAWS {
        let code = codes::draw();
        if hall.0.store.find_city(&code, "").await?.is_none() {
            return Ok(code);
        }
    }
    tracing::error!("nearly every city code is taken");
    refuse("problem.server_fault")
}
