//! The queues of the cities in memory, and asking something of one.

mod clerk;
mod pace;

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use alibi_protocol::CityId;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;

use clerk::{Clerk, Job, Work};
pub(crate) use pace::Pace;

use crate::city::{Desk, Verdicts};
use crate::limits::CITY_QUEUE;
use crate::{Hall, Outcome, lock, refuse, secrets};

struct Post {
    queue: mpsc::Sender<Job>,
    task: JoinHandle<()>,
}

/// Jobs are queued, and a clerk leaves, only under this lock. So none is lost, and no city has two clerks on a node.
#[derive(Default)]
pub(crate) struct Clerks(Mutex<Roster>);

#[derive(Default)]
struct Roster {
    posts: HashMap<CityId, Post>,
    closed: bool,
}

impl Post {
    /// A clerk with work waiting will catch up anyway.
    fn rouse(&self) {
        if self.queue.capacity() > CITY_QUEUE / 2 {
            self.queue.try_send(Job::Rouse).ok();
        }
    }
}

impl Clerks {
    fn submit(&self, hall: &Hall, id: &CityId, job: Job) -> Outcome<()> {
        let mut roster = lock(&self.0);
        if roster.closed {
            return refuse("problem.closing");
        }
        if roster.posts.get(id).is_some_and(|post| post.queue.is_closed()) {
            roster.posts.remove(id);
        }
        let post = roster.posts.entry(id.clone()).or_insert_with(|| {
            let (queue, jobs) = mpsc::channel(CITY_QUEUE);
            Post { queue, task: tokio::spawn(Clerk::new(hall, id).run(jobs)) }
        });
        post.queue.try_send(job).or_else(|error| match error {
            TrySendError::Full(_) => refuse("problem.city_busy"),
            TrySendError::Closed(_) => refuse("problem.server_fault"),
        })
    }

    /// Whether the clerk may leave.
    fn release(&self, id: &CityId, queue: &mpsc::Receiver<Job>) -> bool {
        let mut roster = lock(&self.0);
        queue.is_empty() && (roster.posts.remove(id).is_some() || roster.closed)
    }

    pub fn rouse(&self, cities: &BTreeSet<CityId>) {
        let roster = lock(&self.0);
        cities.iter().filter_map(|id| roster.posts.get(id)).for_each(Post::rouse);
    }

    pub fn rouse_all(&self) {
        lock(&self.0).posts.values().for_each(Post::rouse);
    }

    pub fn review_all(&self) {
        lock(&self.0).posts.values().for_each(|post| _ = post.queue.try_send(Job::Review));
    }

    /// Returns the cities that want a snapshot, whether they stay or not.
    pub async fn dismiss_the_idle(&self) -> Vec<CityId> {
        let nudge = |post: &Post| {
            let (decided, decision) = oneshot::channel();
            post.queue.try_send(Job::LeaveIfIdle(decided)).ok();
            decision
        };
        let decisions: Vec<_> = lock(&self.0).posts.values().map(nudge).collect();
        let mut cities = Vec::new();
        for decision in decisions {
            cities.extend(decision.await.ok());
        }
        cities
    }

    pub async fn close(&self) {
        let tasks: Vec<_> = {
            let mut roster = lock(&self.0);
            roster.closed = true;
            roster.posts.drain().map(|(_, post)| post.task).collect()
        };
        for task in tasks {
            task.await.ok();
        }
    }
}

struct Asked<T, F> {
    work: F,
    verdicts: Verdicts,
    done: Option<Outcome<T>>,
    reply: oneshot::Sender<Outcome<T>>,
}

impl<T: Send, F: FnOnce(&mut Desk) -> Outcome<T> + Clone + Send> Work for Asked<T, F> {
    fn run(&mut self, desk: Outcome<&mut Desk>) {
        // An earlier answer may hold a page open.
        self.done = None;
        self.done = Some(desk.and_then(|desk| desk.with_verdicts(&mut self.verdicts, self.work.clone())));
    }

    fn answer(self: Box<Self>, saved: Outcome<()>) {
        let done = self.done.unwrap_or_else(|| refuse("problem.server_fault"));
        self.reply.send(saved.and(done)).ok();
    }
}

impl Hall {
    /// Runs `work` at the city's desk, after whatever is due there. It returns once the changes are committed.
    /// If another node commits first, a clone of `work` runs on the city as that node left it.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        id: &CityId,
        work: impl FnOnce(&mut Desk) -> Outcome<T> + Clone + Send + 'static,
    ) -> Outcome<T> {
        self.queue(id, Job::Request, work).await
    }

    /// As [`Self::ask`], for what the hall does unasked. `work` must not read the chat.
    pub(crate) async fn see_to<T: Send + 'static>(
        &self,
        id: &CityId,
        work: impl FnOnce(&mut Desk) -> Outcome<T> + Clone + Send + 'static,
    ) -> Outcome<T> {
        self.queue(id, Job::Chore, work).await
    }

    async fn queue<T: Send + 'static>(
        &self,
        id: &CityId,
        job: fn(Box<dyn Work>) -> Job,
        work: impl FnOnce(&mut Desk) -> Outcome<T> + Clone + Send + 'static,
    ) -> Outcome<T> {
        if !secrets::is_id(&id.0) {
            return refuse("problem.no_such_city");
        }
        let (reply, answer) = oneshot::channel();
        self.0.clerks.submit(
            self,
            id,
            job(Box::new(Asked { work, verdicts: Verdicts::default(), done: None, reply })),
        )?;
        answer.await.unwrap_or_else(|_| refuse("problem.server_fault"))
    }

    pub fn cities_in_memory(&self) -> usize {
        lock(&self.0.clerks.0).posts.len()
    }
}
