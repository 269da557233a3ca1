//! Sending the letters in the outbox to the mail server. No request waits for it.

use std::sync::Arc;
use std::time::Duration;

use alibi_protocol::{MINUTE, Millis, SECOND};
use alibi_store::{ClaimedLetter, SendOutcome, StoreError, Write};
use tokio::task::JoinSet;

use super::mailer::Mailer;
use super::rejection::SendError;
use super::smtp::Smtp;

/// The wait between checks of an empty outbox. It is real time, even when the site has a manual clock.
const POLL_INTERVAL: Duration = Duration::from_millis(250);
const AT_ONCE: usize = 4;
/// How long other senders leave a claimed letter alone. No try takes this long.
const LEASE: Millis = 2 * MINUTE;
const FIRST_WAIT: Millis = 30 * SECOND;
const LONGEST_WAIT: Millis = 15 * MINUTE;
/// This many take about five days. After that a letter counts as failed, and the Super Admin can still retry it.
const MOST_TRIES: i64 = 480;

/// It returns at once on a site with no mail server, and otherwise never.
pub(crate) async fn send_mail(mailer: Arc<Mailer>) {
    let Some(smtp) = &mailer.smtp else { return };
    loop {
        let now = mailer.time.now();
        let letters = mailer.store.claim_letters(now, now + LEASE, AT_ONCE).await.unwrap_or_default();
        if letters.is_empty() {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        let tries = letters.into_iter().map(|claimed| deliver(mailer.clone(), smtp.clone(), claimed));
        let mut tries: JoinSet<_> = tries.collect();
        // A letter whose outcome could not be saved is tried again when its lease ends.
        while tries.join_next().await.is_some() {}
    }
}

async fn deliver(mailer: Arc<Mailer>, smtp: Smtp, claimed: ClaimedLetter) -> Result<(), StoreError> {
    let ClaimedLetter { id, address, letter, tries, .. } = &claimed;
    let now = mailer.time.now();
    let outcome = match letter.stale.is_some_and(|stale| now > stale) {
        true => SendOutcome::Dropped,
        false => match smtp.send(id, address, &mailer.render(letter, address), now).await {
            Ok(()) => SendOutcome::Sent,
            Err(SendError::Final(cause)) => SendOutcome::Failed(cause),
            Err(SendError::Temporary(cause)) if *tries >= MOST_TRIES => SendOutcome::Failed(cause),
            Err(SendError::Temporary(cause)) => SendOutcome::Delayed { cause, until: now + wait_after(*tries) },
        },
    };
    if let SendOutcome::Failed(cause) | SendOutcome::Delayed { cause, .. } = &outcome {
        tracing::warn!(letter = id, server = %smtp, cause, "the mail server did not take a letter");
    }
    let mut write = Write::default();
    write.settle_letter(id, &outcome);
    mailer.store.commit(write).await
}

fn wait_after(earlier_tries: i64) -> Millis {
    LONGEST_WAIT.min(FIRST_WAIT << earlier_tries.clamp(0, 16))
}
