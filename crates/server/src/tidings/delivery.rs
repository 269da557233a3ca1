//! One tiding on its way to one mailbox or browser.

use alibi_protocol::{Mailing, Medium, Message, Millis, Occasion, PushSubscription};

use super::quiet;
use super::wording::Wording;
use crate::limits::PUSH_TRIES;
use crate::mail::Letter;
use crate::push::Pushed;
use crate::store::{Delivery, Write};
use crate::time::{HOUR, SECOND};
use crate::{Hall, Outcome};

/// Longer than a push may take, so that no other server tries it meanwhile. It doubles with each try.
const FIRST_RETRY: Millis = 30 * SECOND;

impl Hall {
    /// Preferences are read now, so a change also holds for what was already waiting.
    pub(super) async fn deliver(self, delivery: Delivery) -> Outcome<()> {
        let now = self.now();
        let preferences = self.0.store.preferences(&delivery.person).await?;
        let subscription = match delivery.medium() {
            Medium::Mail => None,
            Medium::Push => self.0.store.subscription(&delivery.person, &delivery.endpoint).await?,
        };
        let wording = Wording::new(&self.0.config.library, &delivery.tiding, &preferences, now);
        let mut occasions = delivery.tiding.corrects.iter().chain([&delivery.tiding.occasion]);
        let wanted = delivery.stale > now && occasions.any(|&occasion| preferences.wants(occasion, delivery.medium()));
        let asleep_until = preferences.quiet.and_then(|hours| quiet::ends(hours, &wording.zone, now));

        let mut write = Write::default();
        write.claim_delivery(&delivery);
        match (asleep_until, delivery.medium(), subscription) {
            _ if !wanted => write.put_off_delivery(&delivery, None),
            (Some(morning), ..) => write.put_off_delivery(&delivery, Some(morning)),
            (None, Medium::Mail, _) => {
                let letter = write.post_to(&delivery.person, &letter(&delivery, &wording), now);
                write.delivered_as_letter(&delivery, &letter);
            }
            (None, Medium::Push, None) => write.put_off_delivery(&delivery, None),
            (None, Medium::Push, Some(subscription)) => {
                return self.deliver_push(&delivery, &subscription, &wording, write).await;
            }
        }
        Ok(self.0.store.commit(write).await?)
    }

    async fn deliver_push(
        &self,
        delivery: &Delivery,
        subscription: &PushSubscription,
        wording: &Wording,
        mut claim: Write,
    ) -> Outcome<()> {
        let now = self.now();
        let retry = (delivery.tries + 1 < PUSH_TRIES).then(|| now + (FIRST_RETRY << delivery.tries).min(HOUR));
        claim.count_try(delivery);
        claim.put_off_delivery(delivery, retry);
        self.0.store.commit(claim).await?;

        let mut write = Write::default();
        match self.push(subscription, &wording.push(&delivery.tiding), delivery.stale - now).await? {
            Pushed::Taken | Pushed::Refused => write.put_off_delivery(delivery, None),
            Pushed::Gone => {
                write.put_off_delivery(delivery, None);
                write.lapse_endpoint(&subscription.endpoint);
            }
            Pushed::Later(wait) => write.put_off_delivery(delivery, retry.map(|retry| retry.max(now + wait))),
        }
        Ok(self.0.store.commit(write).await?)
    }
}

fn letter(delivery: &Delivery, wording: &Wording) -> Letter {
    let tiding = &delivery.tiding;
    let mailing = if tiding.occasion == Occasion::Forming { Mailing::Following } else { Mailing::Reminders };
    Letter::new(mailing, &wording.table.name, tiding.title.clone())
        .line(wording.text.clone())
        .button(Message::new("ui.tidings.open"), &tiding.path)
        .note(Message::new("ui.tidings.choose"))
        .stale_after(delivery.stale)
}
