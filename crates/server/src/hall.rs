//! Opening and closing the hall, and what its parts share.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::sync::{Arc, Mutex};

use alibi_i18n::PackLibrary;
use alibi_protocol::{CityId, Millis, PackCard, RoleId};
use tokio::task::JoinSet;

use crate::accounts::{Bells, Callers, Passwords};
use crate::admin::Noticeboard;
use crate::city::Stack;
use crate::clerks::{Clerks, Pace};
use crate::limits::throttle::Throttles;
use crate::mail::{Courier, Signer, Smtp};
use crate::push::{PushServices, Pusher};
use crate::services::Meter;
use crate::store::{Failure, Store};
use crate::upkeep::{BackupFault, Heartbeat, Presence};
use crate::{Backups, OpenError, Schema, Time, lock};

pub struct Config {
    /// See [`sqlite_url`](crate::sqlite_url).
    pub database_url: String,
    /// With none, not even an upgrade makes one.
    pub backups: Option<Backups>,
    /// What links begin with.
    pub public_url: String,
    /// With none, mail stays in the outbox.
    pub smtp: Option<Smtp>,
    pub push_services: PushServices,
    pub guests_allowed: bool,
    /// What rate limits are multiplied by.
    pub rate_factor: NonZeroU32,
    pub library: Arc<PackLibrary>,
    pub time: Time,
}

/// One site: its accounts and its cities. Clones are the same hall.
#[derive(Clone)]
pub struct Hall(pub(crate) Arc<Parts>);

pub(crate) struct Parts {
    pub config: Config,
    pub store: Store,
    pub signer: Signer,
    courier: Courier,
    pub pusher: Pusher,
    pub clerks: Clerks,
    pub pace: Pace,
    pub heartbeat: Heartbeat,
    pub presence: Presence,
    pub backup_fault: BackupFault,
    /// Deleted data may still be in the database's files.
    pub purge_due: AtomicBool,
    pub next_purge: AtomicI64,
    /// Even if the link for it could not be saved.
    pub first_account_reserved: AtomicBool,
    pub callers: Callers,
    pub throttles: Throttles,
    pub passwords: Passwords,
    pub meter: Meter,
    pub bells: Bells,
    pub noticeboard: Noticeboard,
    pub stack: Mutex<Option<Stack>>,
    pub clocks_held: AtomicBool,
    rounds: Mutex<JoinSet<()>>,
}

impl Hall {
    /// Creates or migrates the database, and gives running cities back the time for which the server was down.
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        let store = Store::open(&config.database_url, config.backups.as_ref()).await?;
        let hall = Self(Arc::new(Parts {
            signer: Signer::load(&store).await?,
            courier: Courier::default(),
            store,
            pusher: Pusher::default(),
            clerks: Clerks::default(),
            pace: Pace::default(),
            heartbeat: Heartbeat::default(),
            presence: Presence::default(),
            backup_fault: BackupFault::default(),
            purge_due: AtomicBool::default(),
            next_purge: AtomicI64::default(),
            first_account_reserved: AtomicBool::default(),
            callers: Callers::default(),
            throttles: Throttles::new(&config.time, config.rate_factor),
            passwords: Passwords::default(),
            meter: Meter::default(),
            bells: Bells::default(),
            noticeboard: Noticeboard::default(),
            stack: Mutex::default(),
            clocks_held: AtomicBool::default(),
            rounds: Mutex::default(),
            config,
        }));
        // On a full disk it serves what it can, and live games stand still until a beat is saved.
        if hall.first_beat().await.is_err_and(|failure| failure != Failure::DiskFull) {
            return Err(OpenError::Unwritable);
        }
        if hall.0.store.is_shared() {
            let seen = hall.0.store.last_stir().await.map_err(|_| OpenError::Unwritable)?;
            lock(&hall.0.rounds).spawn(hall.clone().keep_company(seen));
        }
        hall.0.courier.start(&hall);
        if hall.0.config.time.is_real() {
            lock(&hall.0.rounds).spawn(hall.clone().keep_beating());
            lock(&hall.0.rounds).spawn(hall.clone().keep_backups());
            lock(&hall.0.rounds).spawn(hall.clone().keep_time_and_cry());
        }
        Ok(hall)
    }

    /// Finishes what was asked, and ends every [`Watch`](crate::Watch). Nothing acknowledged depends on it.
    pub async fn close(&self) {
        lock(&self.0.rounds).abort_all();
        self.0.courier.stop();
        self.0.clerks.close().await;
        // A missed beat only makes the outage seem longer.
        if self.beat().await.is_ok() && self.0.store.is_shared() {
            self.0.store.sign_off().await.ok();
        }
        self.0.store.close().await;
    }

    /// Whether the database answers.
    pub async fn healthy(&self) -> bool {
        self.0.store.pulse().await.is_ok_and(|pulse| pulse.schema <= Schema::current().latest())
    }

    pub fn now(&self) -> Millis {
        self.0.config.time.now()
    }

    pub fn packs(&self) -> Vec<PackCard> {
        self.0.config.library.cards()
    }

    /// The whole address of one of our pages. It never depends on a request's Host header.
    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.0.config.public_url.trim_end_matches('/'))
    }

    pub fn invite_url(&self, id: &CityId) -> String {
        self.link(&format!("/c/{id}"))
    }

    /// For rehearsals: fixes the next deal by resident name. Whoever is not named is a Citizen.
    pub fn stack(&self, roles: Vec<(String, RoleId)>, seed: Option<u64>) {
        *lock(&self.0.stack) = Some(Stack { roles, seed });
    }
}
