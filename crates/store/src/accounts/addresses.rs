//! People's addresses, and the mail that each address has stopped.

use alibi_protocol::{Mailbox, Mailing};
use sqlx::{query, query_as, query_scalar};

use crate::address::Address;
use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::person::PersonId;

impl Store {
    pub async fn mailbox(&self, person: &PersonId) -> Result<Mailbox, StoreError> {
        let row = query_as(
            "SELECT address, pending_address,
             COALESCE((SELECT MAX(opened) FROM outbox WHERE person = people.id OR address = people.address), 0)
             FROM people WHERE id = $1",
        );
        let (address, pending, opened): (Option<String>, Option<String>, i64) =
            row.bind(&person.0).fetch_optional(&self.readers).await?.unwrap_or_default();
        let stopped = self.stopped_mailings(address.as_deref().unwrap_or_default()).await?;
        Ok(Mailbox { address, pending, stopped, opened: (opened > 0).then_some(opened), ..Mailbox::default() })
    }

    pub async fn stopped_mailings(&self, address: &str) -> Result<Vec<Mailing>, StoreError> {
        let names = query_scalar("SELECT mailing FROM unsubscribed WHERE address = $1 ORDER BY mailing").bind(address);
        let names: Vec<String> = names.fetch_all(&self.readers).await?;
        Ok(names.iter().filter_map(|name| Mailing::optional(name)).collect())
    }
}

impl Write {
    /// Allows or stops one kind of mail to an address. Stopping also drops what is still queued.
    pub fn subscribe(&mut self, address: &Address, mailing: Mailing, wanted: bool) {
        let statements: &[&'static str] = match wanted {
            true => &["DELETE FROM unsubscribed WHERE address = $1 AND mailing = $2"],
            false => &[
                "INSERT INTO unsubscribed (address, mailing) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                "UPDATE outbox SET state = 'dropped' WHERE address = $1 AND mailing = $2 AND state IN ('queued', 'failed')",
            ],
        };
        self.0.extend(statements.iter().map(|&sql| query(sql).bind(address.as_str()).bind(mailing.as_str())));
    }

    /// Deletes every row that holds a deleted account's address, except for its wish to get no invitations.
    pub(crate) fn forget_mail(&mut self, person: &PersonId) {
        let statements = [
            "DELETE FROM outbox WHERE person = $1 OR address IN (SELECT address FROM people WHERE id = $1)
             OR id IN (SELECT letter FROM mailed_links WHERE person = $1)",
            "DELETE FROM mailed_links WHERE person = $1 OR address IN (SELECT address FROM people WHERE id = $1)",
            "DELETE FROM invitations WHERE person = $1 OR address IN (SELECT address FROM people WHERE id = $1)",
            "DELETE FROM invitations_sent WHERE host = $1",
            "DELETE FROM unsubscribed
             WHERE mailing <> 'invitations' AND address IN (SELECT address FROM people WHERE id = $1)",
            "UPDATE people SET address = NULL, pending_address = NULL WHERE id = $1",
        ];
        self.0.extend(statements.map(|sql| query(sql).bind(&person.0)));
    }
}
