//! One task for each city in memory. It does what is asked in order, commits, and only then answers and publishes.

use std::panic::AssertUnwindSafe;
use std::time::Duration;
use std::{iter, mem};

use alibi_protocol::{CityId, Message, Millis, Problem};
use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot};

use crate::city::Desk;
use crate::store::{Failure, Write};
use crate::time::MINUTE;
use crate::workshop::without_blocking_others;
use crate::{Hall, Outcome};

/// A city that nobody watches leaves memory after this long without work.
const IDLE: Millis = MINUTE;
const JOBS_PER_COMMIT: usize = 64;
/// Each lost race is a commit that another node has won.
const RACES: usize = 50;
/// Between tries at bringing open pages up to date while the database fails.
const TRY_AGAIN: Duration = Duration::from_secs(1);

pub(super) trait Work: Send {
    /// It runs again if another node commits first.
    fn run(&mut self, desk: Outcome<&mut Desk>);
    fn answer(self: Box<Self>, saved: Outcome<()>);
}

pub(super) enum Job {
    /// From somebody who waits for the answer.
    Request(Box<dyn Work>),
    /// The hall's own business, which reads no chat.
    Chore(Box<dyn Work>),
    /// Something has changed that open pages may need to hear of.
    Rouse,
    /// Maintenance may have begun or ended, which concerns even a city that nobody watches.
    Review,
    /// Once the clerk has decided, the sender gets the city if that wants a snapshot, and is otherwise dropped.
    LeaveIfIdle(oneshot::Sender<CityId>),
}

pub(super) struct Clerk {
    hall: Hall,
    id: CityId,
    desk: Option<Box<Desk>>,
    /// Whether the desk holds nothing that the database lacks, and its pages have been told all.
    sound: bool,
    /// Whether a panic now would be the city's own fault, and so come again whoever asks.
    unprompted: bool,
    worked: Millis,
}

impl Clerk {
    pub fn new(hall: &Hall, id: &CityId) -> Self {
        Self { hall: hall.clone(), id: id.clone(), desk: None, sound: false, unprompted: false, worked: hall.now() }
    }

    pub async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        while let Some(first) = self.next_job(&mut queue).await {
            if matches!(first, Job::Request(_)) {
                self.hall.0.pace.wait().await;
            }
            let (mut batch, mut nudges, mut requested, mut roused) = (Vec::new(), Vec::new(), false, false);
            for job in iter::once(first).chain(iter::from_fn(|| queue.try_recv().ok())).take(JOBS_PER_COMMIT) {
                requested |= matches!(job, Job::Request(_));
                match job {
                    Job::Request(work) | Job::Chore(work) => batch.push(work),
                    Job::Rouse => roused |= self.is_watched(),
                    Job::Review => roused = true,
                    Job::LeaveIfIdle(decided) => nudges.push(decided),
                }
            }
            // What is done for open pages does not keep a city once they have closed.
            if requested || (!batch.is_empty() && !self.is_watched()) {
                self.worked = self.hall.now();
            }
            if !batch.is_empty() || roused {
                // Boxed, so that a waiting clerk stays small.
                Box::pin(self.serve_safely(batch, requested)).await;
            }
            let leaves = self.is_idle() && self.hall.0.clerks.release(&self.id, &queue);
            if let (Some(nudge), Some(desk)) = (nudges.pop(), &mut self.desk)
                && desk.wants_snapshot()
            {
                nudge.send(self.id.clone()).ok();
            }
            if leaves {
                break;
            }
        }
        let desk = self.desk.take();
        without_blocking_others(desk.as_ref().is_some_and(|desk| desk.is_large()), || drop(desk));
    }

    async fn next_job(&mut self, queue: &mut mpsc::Receiver<Job>) -> Option<Job> {
        if self.sound || !self.is_watched() {
            return queue.recv().await;
        }
        tokio::time::timeout(TRY_AGAIN, queue.recv()).await.unwrap_or(Some(Job::Rouse))
    }

    fn is_watched(&self) -> bool {
        self.desk.as_ref().is_some_and(|desk| desk.is_watched())
    }

    fn is_idle(&self) -> bool {
        self.desk.is_none() || ((self.hall.now() - self.worked).abs() >= IDLE && !self.is_watched())
    }

    async fn serve_safely(&mut self, mut batch: Vec<Box<dyn Work>>, requested: bool) {
        if AssertUnwindSafe(self.serve(&mut batch, requested)).catch_unwind().await.is_ok() {
            return;
        }
        let problem = match self.unprompted {
            true => self.give_up(Failure::Damaged).await,
            false => Message::new("problem.server_fault").into(),
        };
        // Its pages reconnect, to a city that is loaded afresh.
        self.desk = None;
        batch.into_iter().for_each(|work| work.answer(Err(problem.clone())));
    }

    async fn serve(&mut self, batch: &mut Vec<Box<dyn Work>>, requested: bool) {
        self.hall.keep_the_beat().await.ok();
        let saved = match self.commit(batch, requested).await {
            Ok(()) => Ok(()),
            Err(failure) => Err(self.give_up(failure).await),
        };
        // Answers go first, so that their timing does not show how many others had something to hear.
        batch.drain(..).for_each(|work| work.answer(saved.clone()));
        self.unprompted = false;
        if let Some(desk) = self.desk.as_mut().filter(|_| saved.is_ok()) {
            self.sound = desk.publish().await.is_ok();
        }
    }

    /// Only a conflict is tried again. After any other failure the commit may have landed all the same.
    async fn commit(&mut self, batch: &mut [Box<dyn Work>], requested: bool) -> Result<(), Failure> {
        let mut lost_at = None;
        for _ in 0..RACES {
            self.unprompted = true;
            match (&mut self.desk, mem::take(&mut self.sound)) {
                (None, _) => self.desk = Some(Box::new(Desk::load(&self.hall, &self.id).await?)),
                (Some(desk), false) => desk.reload().await?,
                (Some(desk), true) if self.hall.0.store.is_shared() => desk.follow().await?,
                (Some(_), true) => {}
            }
            let desk = self.desk.as_deref_mut().ok_or(Failure::Unread)?;
            if lost_at.replace(desk.committed()) == Some(desk.committed()) {
                // Nobody got in first, so the conflict is the write's own.
                break;
            }
            if requested || desk.is_watched() {
                desk.open_rooms().await?;
            }
            without_blocking_others(desk.is_large(), || {
                catch_up(desk).ok();
                self.unprompted = !requested;
                for work in &mut *batch {
                    work.run(catch_up(desk));
                }
            });
            if requested && desk.has_changes() {
                self.hall.0.pace.count(&self.id);
            }
            match desk.save().await {
                Err(Failure::Conflict) => {}
                saved => return saved,
            }
        }
        Err(Failure::Conflict)
    }

    /// A city that is gone or cannot be loaded sends its pages away.
    async fn give_up(&mut self, failure: Failure) -> Problem {
        let farewell = match failure {
            Failure::NoCity => "problem.city_deleted",
            Failure::Damaged | Failure::SetAside => "problem.city_damaged",
            _ => return failure.into(),
        };
        if failure == Failure::Damaged {
            tracing::error!(city = %self.id, "a city is damaged, and is set aside until an admin sees to it");
            let mut write = Write::default();
            write.set_aside(&self.id, self.hall.now());
            self.hall.0.store.commit(write).await.ok();
        }
        if let Some(desk) = self.desk.take() {
            desk.dismiss_pages(&Message::new(farewell));
        }
        failure.into()
    }
}

fn catch_up(desk: &mut Desk) -> Outcome<&mut Desk> {
    desk.check_standing()?;
    desk.catch_up()?;
    Ok(desk)
}
