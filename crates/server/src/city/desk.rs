//! A city in memory, with what has been done to it since its last commit.

use std::mem;
use std::ops::Range;
use std::sync::Mutex;

use alibi_protocol::{CityId, Millis};

use super::herald::Outlook;
use super::rooms::Rooms;
use super::state::{City, Event, Mind};
use super::verdicts::Verdicts;
use super::watchers::Watchers;
use super::words::RecentWords;
use crate::accounts::PersonId;
use crate::limits::SMALL_CITY_SEATS;
use crate::store::{Failure, Listing, Write};
use crate::time::MINUTE;
use crate::typed::codes;
use crate::workshop::without_blocking_others;
use crate::{Hall, Outcome};

/// Rows after a snapshot that are worth another. It is drawn each time, so that nobody can count others' acts by it.
const ROWS_PER_SNAPSHOT: Range<i64> = 100..1000;
const CODE_DRAWS: usize = 50;

/// Its methods change memory at once and stage the rows. Only after [`Desk::save`] may anybody hear of the change.
pub(crate) struct Desk {
    pub(super) hall: Hall,
    pub(super) city: City,
    /// Empty until it is first saved.
    pub(super) code: String,
    pub(super) now: Millis,
    /// When it was last saved, to within a minute.
    pub(super) changed: Millis,
    pub(super) rooms: Rooms,
    pub(super) watchers: Watchers,
    pub(super) recent_words: RecentWords,
    pub(super) staged: Write,
    /// What its reminders last said.
    pub(super) heralded: Outlook,
    /// The lobby for playing again, which is committed together with the pointer to it.
    pub(super) sequel: Option<Box<Desk>>,
    /// Those of the request in hand.
    pub(super) verdicts: Mutex<Verdicts>,
    /// Who has it open on other nodes.
    pub(super) elsewhere: Vec<PersonId>,
    /// Since when its residents have been seen to wait for the host.
    pub(super) unhosted_since: Option<Millis>,
    /// How much of the site's downtime its clock allows for.
    pub(super) downtime: Millis,
    /// What its row in the list of cities says.
    pub(super) listed: Option<Listing>,
    /// The last row of its journal, and the last that is known to be in the database.
    pub(super) seq: i64,
    pub(super) committed: i64,
    /// The row at which a snapshot was last written or asked for.
    pub(super) snapshot_seq: i64,
    /// Whether the next commit must hold one. Its requests wait for it, so only what is public may set this.
    pub(super) snapshot_due: bool,
}

impl Desk {
    pub fn new(hall: &Hall, city: City) -> Self {
        let (now, downtime) = hall.game_clock();
        Self {
            hall: hall.clone(),
            city,
            code: String::new(),
            now,
            changed: now,
            rooms: Rooms::default(),
            watchers: Watchers::default(),
            recent_words: RecentWords::default(),
            staged: Write::default(),
            heralded: Outlook::default(),
            sequel: None,
            verdicts: Mutex::default(),
            elsewhere: Vec::new(),
            unhosted_since: None,
            downtime,
            listed: None,
            seq: 0,
            committed: 0,
            snapshot_seq: 0,
            snapshot_due: true,
        }
    }

    pub fn id(&self) -> CityId {
        self.city.id.clone()
    }

    /// Whether it has a game, running or over.
    pub fn has_begun(&self) -> bool {
        self.city.game.is_some()
    }

    /// Whether its work can take long enough for other cities to notice. That follows from nothing secret.
    pub fn is_large(&self) -> bool {
        self.city.residents.len() > SMALL_CITY_SEATS
    }

    pub fn committed(&self) -> i64 {
        self.committed
    }

    /// Whether its journal has grown long enough for [`Self::catch_up_snapshot`], which must then follow.
    pub fn wants_snapshot(&mut self) -> bool {
        let wanted = self.committed - self.snapshot_seq >= rand::random_range(ROWS_PER_SNAPSHOT);
        if wanted {
            self.snapshot_seq = self.committed;
        }
        wanted
    }

    pub fn has_changes(&self) -> bool {
        !self.staged.is_empty()
    }

    /// A live city gets back the time that the site has lost since it last looked.
    pub(super) fn read_the_clock(&mut self) -> Outcome<()> {
        let (now, downtime) = self.hall.game_clock();
        let owed = downtime - mem::replace(&mut self.downtime, downtime);
        self.now = now;
        if owed != 0 && self.city.due().is_some() && self.city.schedule().is_none() {
            self.record(Event::Postponed(owed))?;
        }
        Ok(())
    }

    /// Its row said that it was due at `listed`. If it has found nothing to do, the row is put right.
    pub fn wake(&mut self, listed: Millis) -> Outcome<()> {
        // With other nodes about, the row has just been read again.
        let listed =
            if self.hall.0.store.is_shared() { self.listed.as_ref().and_then(|it| it.due) } else { Some(listed) };
        if listed != self.city.due() {
            self.listed = None;
            self.note();
        }
        Ok(())
    }

    /// Every commit of a city takes a row of its journal.
    fn note(&mut self) {
        if self.seq == self.committed {
            self.seq += 1;
            self.staged.journal(&self.city.id, self.seq, self.now, &Event::Noted);
        }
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
        self.heed(&event);
        self.snapshot_due |= effect.needs_snapshot;
        self.watchers.outdate(&self.city, effect.seen_by);
        Ok(())
    }

    /// After a failure memory is ahead of the database, and this desk must be reloaded.
    pub async fn save(&mut self) -> Result<(), Failure> {
        if self.staged.is_empty() {
            return Ok(());
        }
        let mut write = self.take_write().await?;
        if let Some(mut sequel) = self.sequel.take() {
            write.append(sequel.take_write().await?);
        }
        self.hall.0.store.commit(write).await?;
        self.committed = self.seq;
        if let Some(previous) = self.city.previous.as_ref().filter(|_| self.city.is_closed()) {
            // It may have been deleted itself.
            self.hall.ask(previous, Self::forget_sequel).await.ok();
        }
        Ok(())
    }

    async fn take_write(&mut self) -> Result<Write, Failure> {
        let mut write = Write::default();
        if self.code.is_empty() {
            self.code = spare_code(&self.hall).await?;
            write.found_city(&self.city.id, &self.code, self.now);
        }
        self.note();
        if self.city.is_closed() {
            self.staged.delete_city(&self.city.id);
            return Ok(mem::take(&mut self.staged));
        }
        self.herald();
        if (self.now - self.changed).abs() >= MINUTE || self.listed.as_ref() != Some(&self.listing()) {
            self.changed = self.now;
            let listing = self.listing();
            write.list_city(&listing, self.now);
            self.listed = Some(listing);
        }
        write.append(mem::take(&mut self.staged));
        if mem::take(&mut self.snapshot_due) {
            without_blocking_others(self.is_large(), || write.snapshot(&self.city, self.seq));
            self.snapshot_seq = self.seq;
        }
        Ok(write)
    }
}

async fn spare_code(hall: &Hall) -> Result<String, Failure> {
    for _ in 0..CODE_DRAWS {
        let code = codes::draw();
        if hall.0.store.find_city(&code, "").await?.is_none() {
            return Ok(code);
        }
    }
    tracing::error!("nearly every city code is taken");
    Err(Failure::Unsaved)
}
