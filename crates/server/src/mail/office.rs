//! The outbox on the admin pages. Every Admin sees the envelopes, and only the Super Admin what is in them.

use alibi_protocol::{Mailing, Message, Millis, Permission};

use super::{Address, Letter};
use crate::limits::UNSEALED_MINUTES;
use crate::store::{Filed, Write};
use crate::time::MINUTE;
use crate::{Browse, Caller, Deed, Hall, Outcome, Paged, refuse};

/// What can be seen of a letter without reading it.
#[derive(Clone, Debug)]
pub struct Postmark {
    pub id: String,
    pub address: String,
    pub subject: String,
    /// `queued`, `sent`, `failed` or `dropped`.
    pub state: String,
    pub created: Millis,
    pub tries: i64,
    /// What the mail server said last, if it did not take the letter.
    pub cause: String,
    pub sealed: bool,
    pub opened: Option<Millis>,
}

impl Postmark {
    pub fn is_undelivered(&self) -> bool {
        self.state == "queued" || self.state == "failed"
    }
}

impl Hall {
    pub async fn outbox(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<Postmark>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.filed_letters(browse).await?.map(|filed| self.postmark(filed)))
    }

    /// With its text, for the Super Admin, unless it is sealed and they have not just opened it.
    pub async fn letter(&self, caller: &Caller, id: &str) -> Outcome<(Postmark, Option<String>)> {
        caller.allowed(Permission::ReadAdmin)?;
        let filed = self.filed(id).await?;
        let is_open = filed.opened.is_some_and(|opened| self.now() - opened < UNSEALED_MINUTES * MINUTE);
        let readable = caller.may(Permission::WriteAdmin) && (is_open || !filed.letter.sealed);
        let text = readable.then(|| self.print(&filed.letter, &filed.address).text());
        Ok((self.postmark(filed), text))
    }

    /// It is logged, and told to the addressee, in the commit that makes the letter readable.
    pub async fn open_letter(&self, caller: &Caller, id: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let filed = self.filed(id).await?;
        if !filed.letter.sealed {
            return Ok(());
        }
        let (address, pack) = (Address::known(filed.address.clone()), filed.letter.pack.clone());
        let subject = self.postmark(filed).subject;
        let text = |part: &str| Message::new(&format!("mail.opened.{part}")).with("admin", admin.name.as_str());
        let notice = Letter::new(Mailing::Account, &pack, text("subject"));
        let notice = notice.line(text("line").with("subject", subject.as_str())).note(text("note"));
        let deed = Deed::new(admin, self.now(), "ui.deed.letter_opened");
        let deed = match self.0.store.owner_of(&address).await? {
            Some(owner) => deed.on_person(&owner.person, &owner.name).detail(subject),
            None => deed.detail(format!("{} · {subject}", address.as_str())),
        };
        let mut write = Write::default();
        write.open_letter(id, self.now());
        write.post(&address, &notice, self.now());
        write.audit(deed);
        Ok(self.0.store.commit(write).await?)
    }

    /// One letter that failed or waits, or with no `id` all of them.
    pub async fn retry_mail(&self, caller: &Caller, id: Option<&str>) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        self.check_sends_mail()?;
        let mut deed = Deed::new(admin, self.now(), "ui.deed.mail_retried");
        if let Some(id) = id {
            let postmark = self.postmark(self.filed(id).await?);
            if !postmark.is_undelivered() {
                return refuse("problem.nothing_to_retry");
            }
            deed = deed.detail(postmark.subject);
        }
        let mut write = Write::default();
        write.retry_letters(id, self.now());
        write.audit(deed);
        Ok(self.0.store.commit(write).await?)
    }

    /// Returns the letter's id.
    pub async fn send_test_mail(&self, caller: &Caller, typed: &str) -> Outcome<String> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let address = Address::read(typed)?;
        self.check_sends_mail()?;
        self.admit_asking(caller)?;
        let text = |part: &str| Message::new(&format!("mail.test.{part}")).with("admin", admin.name.as_str());
        let letter = Letter::new(Mailing::Account, &self.pack_of(&admin.id).await?, text("subject"));
        let mut write = Write::default();
        let id = write.post(&address, &letter.line(text("line")).button(text("button"), "/"), self.now());
        write.audit(Deed::new(admin, self.now(), "ui.deed.test_mail").detail(address.as_str()));
        self.0.store.commit(write).await?;
        Ok(id)
    }

    fn check_sends_mail(&self) -> Outcome<()> {
        if self.sends_mail() { Ok(()) } else { refuse("problem.no_mail_server") }
    }

    async fn filed(&self, id: &str) -> Outcome<Filed> {
        let found = self.0.store.filed_letters(&Browse::default().with("id", id)).await?.rows.pop();
        found.filter(|filed| filed.id == id).map_or_else(|| refuse("problem.no_such_letter"), Ok)
    }

    fn postmark(&self, filed: Filed) -> Postmark {
        let Filed { id, address, letter, state, created, tries, cause, opened } = filed;
        let subject = self.print(&letter, &address).subject;
        Postmark { id, address, subject, state, created, tries, cause, sealed: letter.sealed, opened }
    }
}
