//! Runs one bot for each network, on whichever node has that network's lease.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use alibi_irc::Network;
use alibi_protocol::Millis;
use alibi_store::{IRC_LEASE, IrcNetwork, IrcState, StoreError};
use futures_util::FutureExt;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::bot::{Bot, BotEnv};
use crate::sync::lock;
use crate::time::duration;

const RENEW_EVERY: Duration = Duration::from_secs(2);
const ASK_EVERY: Duration = Duration::from_secs(1);
const AFTER_PANIC: Duration = Duration::from_secs(10);
/// How long the bots may hold up a stop.
const FAREWELL: Duration = Duration::from_secs(1);

pub(crate) struct IrcBots {
    env: Arc<BotEnv>,
    networks: Vec<Network>,
    stop: watch::Sender<bool>,
    tasks: Mutex<JoinSet<()>>,
}

impl IrcBots {
    pub fn new(env: Arc<BotEnv>, networks: Vec<Network>) -> Self {
        Self { env, networks, stop: watch::Sender::new(false), tasks: Mutex::default() }
    }

    pub fn start(&self) {
        for network in &self.networks {
            if let Some(pack) = network.game.pack.as_ref().filter(|pack| self.env.library.table(pack).is_none()) {
                tracing::warn!(network = network.name, "IRC: there is no language pack `{pack}` in the folder `lang`");
            }
            lock(&self.tasks).spawn(run(self.env.clone(), network.clone(), self.stop.subscribe()));
        }
    }

    pub async fn close(&self) {
        self.stop.send_replace(true);
        let tasks = std::mem::take(&mut *lock(&self.tasks));
        timeout(FAREWELL, tasks.join_all()).await.ok();
    }
}

async fn run(env: Arc<BotEnv>, network: Network, mut stop: watch::Receiver<bool>) {
    while !*stop.borrow() && stop.has_changed().is_ok() {
        if AssertUnwindSafe(hold(&env, &network, &mut stop)).catch_unwind().await.is_err() {
            sleep(AFTER_PANIC).await;
        }
    }
}

/// Waits for the lease, and runs the bot until that is lost or the server stops.
async fn hold(env: &Arc<BotEnv>, network: &Network, stop: &mut watch::Receiver<bool>) {
    let (stored, lost) = tokio::select! {
        taken = wait_for_lease(env, network) => taken,
        _ = stop.changed() => return,
    };
    let (mut bot, mut connection) = (Bot::new(env.clone(), network.clone(), stored), None);
    tokio::select! {
        never = bot.stay_connected(&mut connection, lost) => match never {},
        () = keep_lease(env, &network.name) => {
            tracing::warn!(network = network.name, "IRC: this node could not keep the connection's lease");
        }
        _ = stop.changed() => {
            bot.leave(connection).await;
            env.store.release_irc_lease(&network.name).await.ok();
        }
    }
}

/// Also returns how long the clock may have run since another node went down with the lease.
async fn wait_for_lease(env: &BotEnv, network: &Network) -> (IrcNetwork, Millis) {
    let (store, server) = (&env.store, &network.server);
    let read = async || Ok::<_, StoreError>(store.irc_networks().await?.into_iter().find(|it| it.name == network.name));
    let mut lost = 0;
    loop {
        match read().await {
            Ok(Some(row)) if row.state != IrcState::Off && !row.is_held_here => lost = IRC_LEASE,
            Ok(_) => {
                let address = format!("{}:{}", server.host, server.port);
                if store.take_irc_lease(&network.name, &address, &server.channel).await.is_ok()
                    && let Ok(Some(row)) = read().await
                    && row.is_held_here
                {
                    return (row, lost);
                }
            }
            Err(_) => {}
        }
        sleep(ASK_EVERY).await;
    }
}

/// Returns when the lease is lost, or so near its end that another node might take it.
async fn keep_lease(env: &BotEnv, name: &str) {
    if !env.store.is_shared() {
        return std::future::pending().await;
    }
    let safe = duration(IRC_LEASE) - ASK_EVERY;
    let mut until = Instant::now() + safe;
    loop {
        sleep(RENEW_EVERY.min(until.saturating_duration_since(Instant::now()))).await;
        let asked = Instant::now();
        match timeout_at(until, env.store.renew_irc_lease(name)).await {
            Ok(Ok(())) => until = asked + safe,
            Ok(Err(error)) if error != StoreError::Conflict && asked < until => {}
            _ => return,
        }
    }
}
