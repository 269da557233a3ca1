//! The outbox on the admin pages. Every Admin sees who a letter is for, and only the Super Admin what it says.

use std::sync::Arc;

use alibi_protocol::{MINUTE, Mailing, Message, Millis, Permission, Problem};
use alibi_store::{Address, AuditEntry, Letter, ListQuery, Paged, Store, StoredLetter, Write};

use crate::accounts::Addresses;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::address;
use crate::limits::UNSEALED_MINUTES;
use crate::mail::Mailer;
use crate::time::Time;

/// Lists, opens and retries letters.
pub struct Outbox {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) mailer: Arc<Mailer>,
    pub(crate) addresses: Arc<Addresses>,
}

/// What can be seen of a letter without reading it.
#[derive(Clone, Debug)]
pub struct MailSummary {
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

impl MailSummary {
    pub fn is_undelivered(&self) -> bool {
        self.state == "queued" || self.state == "failed"
    }
}

impl Outbox {
    pub async fn outbox(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<MailSummary>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.stored_letters(list_query).await?.map(|stored| self.summarise(stored)))
    }

    /// Returns a letter's summary. The Super Admin also gets its text, unless it is sealed and they have not just
    /// opened it.
    pub async fn letter(&self, caller: &Caller, id: &str) -> Outcome<(MailSummary, Option<String>)> {
        caller.allowed(Permission::ReadAdmin)?;
        let stored = self.stored_letter(id).await?;
        let is_open = stored.opened.is_some_and(|opened| self.time.now() - opened < UNSEALED_MINUTES * MINUTE);
        let readable = caller.may(Permission::WriteAdmin) && (is_open || !stored.letter.sealed);
        let text = readable.then(|| self.mailer.render(&stored.letter, &stored.address).text());
        Ok((self.summarise(stored), text))
    }

    /// Makes a sealed letter readable for a while. The same commit logs this and tells the addressee.
    pub async fn open_letter(&self, caller: &Caller, id: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let stored = self.stored_letter(id).await?;
        if !stored.letter.sealed {
            return Ok(());
        }
        let (address, pack) = (Address::known(stored.address.clone()), stored.letter.pack.clone());
        let subject = self.summarise(stored).subject;
        let text = |part: &str| Message::new(&format!("mail.opened.{part}")).with("admin", admin.name.as_str());
        let notice = Letter::new(Mailing::Account, &pack, text("subject"));
        let notice = notice.line(text("line").with("subject", subject.as_str())).note(text("note"));
        let entry = AuditEntry::new(admin, self.time.now(), "ui.deed.letter_opened");
        let entry = match self.store.owner_of(&address).await? {
            Some(owner) => entry.on_person(&owner.person, &owner.name).detail(subject),
            None => entry.detail(format!("{} · {subject}", address.as_str())),
        };
        let mut write = Write::default();
        write.open_letter(id, self.time.now());
        write.queue_letter(&address, &notice, self.time.now());
        write.audit(entry);
        Ok(self.store.commit(write).await?)
    }

    /// Retries one letter that has failed or is waiting. With no `id`, it retries all of them.
    pub async fn retry_mail(&self, caller: &Caller, id: Option<&str>) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        self.check_sends_mail()?;
        let mut entry = AuditEntry::new(admin, self.time.now(), "ui.deed.mail_retried");
        if let Some(id) = id {
            let summary = self.summarise(self.stored_letter(id).await?);
            if !summary.is_undelivered() {
                return refuse("problem.nothing_to_retry");
            }
            entry = entry.detail(summary.subject);
        }
        let mut write = Write::default();
        write.retry_letters(id, self.time.now());
        write.audit(entry);
        Ok(self.store.commit(write).await?)
    }

    /// Returns the letter's id.
    pub async fn send_test_mail(&self, caller: &Caller, typed: &str) -> Outcome<String> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let address = address::read(typed)?;
        self.check_sends_mail()?;
        self.addresses.limit_link_requests(caller)?;
        let text = |part: &str| Message::new(&format!("mail.test.{part}")).with("admin", admin.name.as_str());
        let letter = Letter::new(Mailing::Account, &self.addresses.pack_of(&admin.id).await?, text("subject"));
        let mut write = Write::default();
        let id = write.queue_letter(&address, &letter.line(text("line")).button(text("button"), "/"), self.time.now());
        write.audit(AuditEntry::new(admin, self.time.now(), "ui.deed.test_mail").detail(address.as_str()));
        self.store.commit(write).await?;
        Ok(id)
    }

    fn check_sends_mail(&self) -> Outcome<()> {
        if self.mailer.sends_mail() { Ok(()) } else { refuse("problem.no_mail_server") }
    }

    async fn stored_letter(&self, id: &str) -> Outcome<StoredLetter> {
        let found = self.store.stored_letters(&ListQuery::default().with("id", id)).await?.rows.pop();
        found.filter(|stored| stored.id == id).map_or_else(|| Err(Problem::not_found("problem.no_such_letter")), Ok)
    }

    fn summarise(&self, stored: StoredLetter) -> MailSummary {
        let StoredLetter { id, address, letter, state, created, tries, cause, opened } = stored;
        let subject = self.mailer.render(&letter, &address).subject;
        MailSummary { id, address, subject, state, created, tries, cause, sealed: letter.sealed, opened }
    }
}
