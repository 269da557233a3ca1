//! Which mail an address takes. A mail's own link and the profile's switches change the same rows.

use alibi_protocol::{Mailbox, Mailing};
use alibi_store::{Address, Write};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::mailer::Mailer;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};

const PURPOSE: &str = "unsubscribe";

impl Mailer {
    pub async fn mailbox(&self, caller: &Caller) -> Outcome<Mailbox> {
        let mailbox = self.store.mailbox(&caller.signed_in()?.id).await?;
        Ok(Mailbox { sends_mail: self.sends_mail(), ..mailbox })
    }

    pub async fn subscribe(&self, caller: &Caller, mailing: Mailing, wanted: bool) -> Outcome<()> {
        let Some(address) = self.mailbox(caller).await?.address else { return refuse("problem.no_address") };
        if mailing == Mailing::Account {
            return refuse("problem.account_mail_stays");
        }
        self.set_subscription(&Address::known(address), mailing, wanted).await
    }

    /// The address and the kind of mail that a link is about, and whether that mail is still wanted.
    pub async fn subscription(&self, token: &str) -> Outcome<(String, Mailing, bool)> {
        let (address, mailing) = self.subscriber(token)?;
        let wanted = !self.store.stopped_mailings(address.as_str()).await?.contains(&mailing);
        Ok((address.as_str().to_owned(), mailing, wanted))
    }

    /// The token is all the proof there is, since an invitee may have no account.
    pub async fn subscribe_by_link(&self, token: &str, wanted: bool) -> Outcome<()> {
        let (address, mailing) = self.subscriber(token)?;
        self.set_subscription(&address, mailing, wanted).await
    }

    /// The link never expires, so that an old mail's still works. Mail about the account itself has none.
    pub(super) fn unsubscribe_link(&self, address: &str, mailing: Mailing) -> Option<String> {
        let text = URL_SAFE_NO_PAD.encode(format!("{} {address}", mailing.as_str()));
        (mailing != Mailing::Account)
            .then(|| self.links.to(&format!("/unsubscribe/{}", self.links.signed_token(PURPOSE, &text))))
    }

    fn subscriber(&self, token: &str) -> Outcome<(Address, Mailing)> {
        let read = || {
            let text = String::from_utf8(URL_SAFE_NO_PAD.decode(self.links.signed_text(PURPOSE, token)?).ok()?).ok()?;
            let (mailing, address) = text.split_once(' ')?;
            Some((Address::known(address.to_owned()), Mailing::optional(mailing)?))
        };
        read().map_or_else(|| refuse("problem.link_broken"), Ok)
    }

    async fn set_subscription(&self, address: &Address, mailing: Mailing, wanted: bool) -> Outcome<()> {
        let mut write = Write::default();
        write.subscribe(address, mailing, wanted);
        Ok(self.store.commit(write).await?)
    }
}
