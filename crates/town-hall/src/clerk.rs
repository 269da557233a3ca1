//! One task for each city in memory. It does what is asked in order, commits, and only then answers and publishes.

use std::collections::HashMap;
use std::sync::Mutex;

use alibi_view::{CityId, Message, Millis};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;

use crate::city::Desk;
use crate::limits::CITY_QUEUE;
use crate::time::MINUTE;
use crate::{Hall, Outcome, lock, refuse, secrets};

/// A city that nobody watches leaves memory after this long without work.
const IDLE: Millis = MINUTE;
const JOBS_PER_COMMIT: usize = 64;

/// Does its work at the desk, and returns what sends the answer once the fate of the commit is known.
type Work = Box<dyn FnOnce(Outcome<&mut Desk>) -> Reply + Send>;
type Reply = Box<dyn FnOnce(Outcome<()>) + Send>;

enum Job {
    Work(Work),
    /// The sender is dropped once the clerk has decided.
    LeaveIfIdle(oneshot::Sender<()>),
}

struct Post {
    queue: mpsc::Sender<Job>,
    task: JoinHandle<()>,
}

/// Jobs are queued, and a clerk leaves, only under this lock. So none is lost, and no city has two clerks.
#[derive(Default)]
pub(crate) struct Clerks(Mutex<Roster>);

#[derive(Default)]
struct Roster {
    posts: HashMap<CityId, Post>,
    closed: bool,
}

impl Clerks {
    fn submit(&self, hall: &Hall, id: &CityId, work: Work) -> Outcome<()> {
        let mut roster = lock(&self.0);
        if roster.closed {
            return refuse("problem.closing");
        }
        // A clerk that panicked has committed nothing of its last batch, and is simply replaced.
        if roster.posts.get(id).is_some_and(|post| post.queue.is_closed()) {
            roster.posts.remove(id);
        }
        let post = roster.posts.entry(id.clone()).or_insert_with(|| {
            let (queue, jobs) = mpsc::channel(CITY_QUEUE);
            let clerk = Clerk { hall: hall.clone(), id: id.clone(), desk: None, sound: false, worked: hall.now() };
            Post { queue, task: tokio::spawn(clerk.run(jobs)) }
        });
        post.queue.try_send(Job::Work(work)).or_else(|error| match error {
            TrySendError::Full(_) => refuse("problem.city_busy"),
            TrySendError::Closed(_) => refuse("problem.server_fault"),
        })
    }

    pub async fn dismiss_the_idle(&self) {
        let nudge = |post: &Post| {
            let (decided, decision) = oneshot::channel();
            post.queue.try_send(Job::LeaveIfIdle(decided)).ok();
            decision
        };
        let decisions: Vec<_> = lock(&self.0).posts.values().map(nudge).collect();
        for decision in decisions {
            decision.await.ok();
        }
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

impl Hall {
    /// Runs `work` at the city's desk, after whatever is due there. It returns once the changes are committed.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        id: &CityId,
        work: impl FnOnce(&mut Desk) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        if !secrets::is_id(&id.0) {
            return refuse("problem.no_such_city");
        }
        let (reply, answer) = oneshot::channel();
        let work: Work = Box::new(|desk| {
            let done =
                desk.and_then(|desk| desk.check_standing().and_then(|()| desk.catch_up()).and_then(|()| work(desk)));
            Box::new(|saved| drop(reply.send(saved.and(done))))
        });
        self.0.clerks.submit(self, id, work)?;
        answer.await.unwrap_or_else(|_| Err(Message::new("problem.server_fault").into()))
    }

    pub fn cities_in_memory(&self) -> usize {
        lock(&self.0.clerks.0).posts.len()
    }
}

struct Clerk {
    hall: Hall,
    id: CityId,
    desk: Option<Desk>,
    /// Whether the desk is as the database has it.
    sound: bool,
    worked: Millis,
}

impl Clerk {
    async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut jobs = Vec::new();
        while queue.recv_many(&mut jobs, JOBS_PER_COMMIT).await > 0 {
            let (mut batch, mut nudges) = (Vec::new(), Vec::new());
            for job in jobs.drain(..) {
                match job {
                    Job::Work(work) => batch.push(work),
                    Job::LeaveIfIdle(decided) => nudges.push(decided),
                }
            }
            if !batch.is_empty() {
                self.serve(batch).await;
            }
            if self.is_idle() {
                let mut roster = lock(&self.hall.0.clerks.0);
                if queue.is_empty() {
                    roster.posts.remove(&self.id);
                    return;
                }
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.desk.as_ref().is_none_or(|desk| self.hall.now() - self.worked >= IDLE && !desk.is_watched())
    }

    async fn serve(&mut self, batch: Vec<Work>) {
        self.worked = self.hall.now();
        let desk = match self.sound_desk().await {
            Ok(desk) => desk,
            Err(problem) => return batch.into_iter().for_each(|work| work(Err(problem.clone()))(Ok(()))),
        };
        let replies: Vec<Reply> = batch.into_iter().map(|work| work(Ok(desk))).collect();
        let saved = desk.save().await;
        // Answers go first, so that their timing does not show how many others had something to hear.
        replies.into_iter().for_each(|reply| reply(saved.clone()));
        self.sound = saved.is_ok() && desk.publish().await.is_ok();
    }

    async fn sound_desk(&mut self) -> Outcome<&mut Desk> {
        if !self.sound {
            let mut desk = Desk::load(&self.hall, &self.id).await?;
            if let Some(failed) = self.desk.take() {
                desk.succeed(failed);
            }
            self.desk = Some(desk);
        }
        self.desk.as_mut().map_or_else(|| refuse("problem.server_fault"), Ok)
    }
}
