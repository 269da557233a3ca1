//! Takes letters from the outbox to the mail server. No request ever waits for it.

use std::sync::Mutex;
use std::time::Duration;

use alibi_protocol::Millis;
use tokio::task::{JoinHandle, JoinSet};

use super::rejection::Setback;
use super::smtp::Smtp;
use crate::store::{Failure, Fate, Posted, Write};
use crate::time::{MINUTE, SECOND};
use crate::{Hall, lock};

/// Between looks into an empty outbox. It is real time, whatever the hall's clock.
const ROUND: Duration = Duration::from_millis(250);
const AT_ONCE: usize = 4;
/// How long a claimed letter is left alone. Longer than any try.
const LEASE: Millis = 2 * MINUTE;
const FIRST_WAIT: Millis = 30 * SECOND;
const LONGEST_WAIT: Millis = 15 * MINUTE;
/// About five days of them. After that a letter counts as failed, and the Super Admin can still retry it.
const MOST_TRIES: i64 = 480;

#[derive(Default)]
pub(crate) struct Courier(Mutex<Option<JoinHandle<()>>>);

impl Courier {
    pub fn start(&self, hall: &Hall) {
        *lock(&self.0) = hall.0.config.smtp.clone().map(|smtp| tokio::spawn(make_rounds(hall.clone(), smtp)));
    }

    pub fn stop(&self) {
        if let Some(task) = lock(&self.0).take() {
            task.abort();
        }
    }
}

async fn make_rounds(hall: Hall, smtp: Smtp) {
    loop {
        let now = hall.now();
        let letters = hall.0.store.claim_letters(now, now + LEASE, AT_ONCE).await.unwrap_or_default();
        if letters.is_empty() {
            tokio::time::sleep(ROUND).await;
        }
        let tries = letters.into_iter().map(|posted| deliver(hall.clone(), smtp.clone(), posted));
        let mut tries: JoinSet<_> = tries.collect();
        // A letter whose fate could not be saved is tried again when its lease ends.
        while tries.join_next().await.is_some() {}
    }
}

async fn deliver(hall: Hall, smtp: Smtp, posted: Posted) -> Result<(), Failure> {
    let Posted { id, address, letter, tries, .. } = &posted;
    let now = hall.now();
    let fate = match letter.stale.is_some_and(|stale| now > stale) {
        true => Fate::Dropped,
        false => match smtp.send(id, address, &hall.print(letter, address), now).await {
            Ok(()) => Fate::Sent,
            Err(Setback::Final(cause)) => Fate::Failed(cause),
            Err(Setback::Passing(cause)) if *tries >= MOST_TRIES => Fate::Failed(cause),
            Err(Setback::Passing(cause)) => Fate::Delayed { cause, until: now + wait_after(*tries) },
        },
    };
    if let Fate::Failed(cause) | Fate::Delayed { cause, .. } = &fate {
        tracing::warn!(letter = id, server = %smtp, cause, "the mail server did not take a letter");
    }
    let mut write = Write::default();
    write.settle_letter(id, &fate);
    hall.0.store.commit(write).await
}

fn wait_after(earlier_tries: i64) -> Millis {
    LONGEST_WAIT.min(FIRST_WAIT << earlier_tries.clamp(0, 16))
}
