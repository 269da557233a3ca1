//! The queues of the cities in memory, and the jobs in them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use alibi_protocol::{CityId, ProblemKind};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;

use crate::error::Outcome;
use crate::games::loaded::{LoadedCity, RateLimitMemo};
use crate::limits::CITY_QUEUE;
use crate::sync::lock;

/// What an actor can be asked to run on its city. A clone of it runs again if another node commits first, so it must
/// change nothing outside the city.
pub(super) trait CityTask<T>: FnOnce(&mut LoadedCity) -> Outcome<T> + Clone + Send + 'static {}

impl<T, F: FnOnce(&mut LoadedCity) -> Outcome<T> + Clone + Send + 'static> CityTask<T> for F {}

/// A [`PendingTask`] with its result type erased.
pub(super) trait Work: Send {
    fn run(&mut self, city: Outcome<&mut LoadedCity>);
    fn answer(self: Box<Self>, saved: Outcome<()>);
}

pub(super) enum Job {
    /// From a person who waits for the answer.
    Request(Box<dyn Work>),
    /// From the server itself. It reads no chat.
    Background(Box<dyn Work>),
    /// Brings the city up to date if it has open pages.
    RefreshPages,
    /// Brings the city up to date even with no open page, since maintenance may have begun or ended.
    Refresh,
    /// Lets an idle actor end. The sender then gets the city's id if a snapshot is wanted, and is otherwise dropped.
    UnloadIfIdle(oneshot::Sender<CityId>),
}

/// A task, and the channel for its result.
pub(super) struct PendingTask<T, F> {
    task: F,
    memo: RateLimitMemo,
    done: Option<Outcome<T>>,
    reply: oneshot::Sender<Outcome<T>>,
}

impl<T, F> PendingTask<T, F> {
    pub fn new(task: F, reply: oneshot::Sender<Outcome<T>>) -> Self {
        Self { task, memo: RateLimitMemo::default(), done: None, reply }
    }
}

impl<T: Send, F: CityTask<T>> Work for PendingTask<T, F> {
    fn run(&mut self, city: Outcome<&mut LoadedCity>) {
        // Drop the result of an earlier run first, since it may hold a subscription.
        self.done = None;
        self.done = Some(city.and_then(|city| city.with_memo(&mut self.memo, self.task.clone())));
    }

    fn answer(self: Box<Self>, saved: Outcome<()>) {
        let done = self.done.unwrap_or_else(|| Err(ProblemKind::ServerFault.into()));
        self.reply.send(saved.and(done)).ok();
    }
}

/// Jobs are queued, and an actor ends, only under this lock. So no job is lost, and no city has two actors on a node.
#[derive(Default)]
pub(super) struct Queues(Mutex<OpenQueues>);

impl Queues {
    /// Queues a job. `spawn` starts the city's actor, if it has none.
    pub fn push(
        &self,
        id: &CityId,
        job: Job,
        spawn: impl FnOnce(mpsc::Receiver<Job>) -> JoinHandle<()>,
    ) -> Outcome<()> {
        let mut queues = lock(&self.0);
        if queues.closed {
            return Err(ProblemKind::Closing.into());
        }
        if queues.by_city.get(id).is_some_and(|actor| actor.queue.is_closed()) {
            queues.by_city.remove(id);
        }
        let actor = queues.by_city.entry(id.clone()).or_insert_with(|| {
            let (queue, jobs) = mpsc::channel(CITY_QUEUE);
            ActorHandle { queue, task: spawn(jobs) }
        });
        actor.queue.try_send(job).map_err(|error| match error {
            TrySendError::Full(_) => ProblemKind::CityBusy.into(),
            TrySendError::Closed(_) => ProblemKind::ServerFault.into(),
        })
    }

    /// Unregisters an actor whose queue is empty. Returns whether the actor may end.
    pub fn release(&self, id: &CityId, queue: &mpsc::Receiver<Job>) -> bool {
        let mut queues = lock(&self.0);
        queue.is_empty() && (queues.by_city.remove(id).is_some() || queues.closed)
    }

    pub fn count(&self) -> usize {
        lock(&self.0).by_city.len()
    }

    /// Refreshes the open pages of these cities, or with `None` of all.
    pub fn refresh_pages(&self, cities: Option<&BTreeSet<CityId>>) {
        let actors = &lock(&self.0).by_city;
        match cities {
            Some(cities) => cities.iter().filter_map(|id| actors.get(id)).for_each(ActorHandle::refresh_pages),
            None => actors.values().for_each(ActorHandle::refresh_pages),
        }
    }

    pub fn refresh_all(&self) {
        lock(&self.0).by_city.values().for_each(|actor| _ = actor.queue.try_send(Job::Refresh));
    }

    /// Unloads the idle cities. Returns every city that wants a snapshot, unloaded or not.
    pub async fn unload_idle(&self) -> Vec<CityId> {
        let ask = |actor: &ActorHandle| {
            let (decided, decision) = oneshot::channel();
            actor.queue.try_send(Job::UnloadIfIdle(decided)).ok();
            decision
        };
        let decisions: Vec<_> = lock(&self.0).by_city.values().map(ask).collect();
        let mut cities = Vec::new();
        for decision in decisions {
            cities.extend(decision.await.ok());
        }
        cities
    }

    /// Takes no more jobs, and waits for those that are queued.
    pub async fn close(&self) {
        let tasks: Vec<_> = {
            let mut queues = lock(&self.0);
            queues.closed = true;
            queues.by_city.drain().map(|(_, actor)| actor.task).collect()
        };
        for task in tasks {
            task.await.ok();
        }
    }
}

#[derive(Default)]
struct OpenQueues {
    by_city: HashMap<CityId, ActorHandle>,
    closed: bool,
}

struct ActorHandle {
    queue: mpsc::Sender<Job>,
    task: JoinHandle<()>,
}

impl ActorHandle {
    /// Skips an actor whose queue is half full, since it will publish soon anyway.
    fn refresh_pages(&self) {
        if self.queue.capacity() > CITY_QUEUE / 2 {
            self.queue.try_send(Job::RefreshPages).ok();
        }
    }
}
