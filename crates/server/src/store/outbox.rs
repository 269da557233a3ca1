//! Letters, from the commit that posts them until they are cleared away.

use alibi_protocol::{Mailing, Message, Millis};
use sqlx::{query, query_as, query_scalar};

use super::select::Select;
use super::{Failure, Store, Write, json, sql_count};
use crate::accounts::PersonId;
use crate::limits::OUTBOX_DAYS;
use crate::mail::{Address, Letter};
use crate::time::HOUR;
use crate::{Browse, Paged, secrets};

pub(crate) struct Posted {
    pub id: String,
    pub address: String,
    pub letter: Letter,
    pub tries: i64,
}

/// A letter with its history, for the admin pages.
pub(crate) struct Filed {
    pub id: String,
    pub address: String,
    pub letter: Letter,
    pub state: String,
    pub created: Millis,
    pub tries: i64,
    pub cause: String,
    pub opened: Option<Millis>,
}

/// How a try ended.
pub(crate) enum Fate {
    Sent,
    Dropped,
    Failed(String),
    Delayed { cause: String, until: Millis },
}

impl Store {
    /// Up to `most` letters that are due, which no other courier gets before `until`.
    pub async fn claim_letters(&self, now: Millis, until: Millis, most: usize) -> Result<Vec<Posted>, Failure> {
        let any = query("SELECT id FROM outbox WHERE state = 'queued' AND due <= $1 LIMIT 1").bind(now);
        if any.fetch_optional(&self.readers).await?.is_none() {
            return Ok(Vec::new());
        }
        let claim = secrets::id();
        let take = query(
            "UPDATE outbox SET claim = $1, due = $2 WHERE state = 'queued' AND due <= $3 AND id IN
             (SELECT id FROM outbox WHERE state = 'queued' AND due <= $3 ORDER BY due LIMIT $4)",
        );
        self.commit(Write::of([take.bind(&claim).bind(until).bind(now).bind(sql_count(most))])).await?;
        let taken = query_as(
            "SELECT id, address, letter, tries FROM outbox WHERE state = 'queued' AND due = $1 AND claim = $2",
        );
        let taken: Vec<(String, String, String, i64)> = taken.bind(until).bind(&claim).fetch_all(&self.readers).await?;
        let mut letters = Vec::new();
        for (id, address, stored, tries) in taken {
            match serde_json::from_str(&stored).map_err(Failure::from) {
                Ok(letter) => letters.push(Posted { id, address, letter, tries }),
                Err(_) => {
                    let mut write = Write::default();
                    write.settle_letter(&id, &Fate::Failed("damaged in the database".to_owned()));
                    self.commit(write).await?;
                }
            }
        }
        Ok(letters)
    }

    /// The search leaves out a letter's text, or it could spell out a sealed link.
    pub async fn filed_letters(&self, browse: &Browse) -> Result<Paged<Filed>, Failure> {
        let (id, state) = (browse.filter("id"), browse.filter("state"));
        let select = Select::new("id, address, letter, state, created, tries, cause, opened", "outbox")
            .when(!id.is_empty(), "id = ?", [id.into()])
            .when(!state.is_empty(), "state = ?", [state.into()])
            .search(&["address", "cause"], browse);
        let sorts = [("address", "address"), ("state", "state"), ("created", "created")];
        let rows = select.page(self, browse, &sorts, "created DESC, id").await?;
        let damaged = |_| Letter::new(Mailing::Account, alibi_i18n::DEFAULT, Message::new("problem.letter_damaged"));
        Ok(rows.map(|(id, address, stored, state, created, tries, cause, opened): (_, _, String, _, _, _, _, _)| {
            let letter = serde_json::from_str(&stored).unwrap_or_else(damaged);
            Filed { id, address, letter, state, created, tries, cause, opened }
        }))
    }

    pub async fn was_opened(&self, letter: &str) -> Result<bool, Failure> {
        let opened = query("SELECT id FROM outbox WHERE id = $1 AND opened IS NOT NULL").bind(letter);
        Ok(opened.fetch_optional(&self.readers).await?.is_some())
    }

    /// How many letters are queued, and how many have failed.
    pub async fn mail_counts(&self) -> Result<(i64, i64), Failure> {
        let count = |state: &'static str| query_scalar("SELECT COUNT(*) FROM outbox WHERE state = $1").bind(state);
        Ok((count("queued").fetch_one(&self.readers).await?, count("failed").fetch_one(&self.readers).await?))
    }

    /// With `keep_queued`, a letter that a mail server may yet take stays, however old.
    pub async fn clear_old_mail(&self, now: Millis, keep_queued: bool) -> Result<(), Failure> {
        let (cutoff, spared) = (now - OUTBOX_DAYS * 24 * HOUR, if keep_queued { "queued" } else { "" });
        let any = query(
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM outbox WHERE created < $1 AND state <> $2)
             OR EXISTS (SELECT 1 FROM links_asked WHERE asked < $3)",
        );
        if any.bind(cutoff).bind(spared).bind(now - HOUR).fetch_optional(&self.readers).await?.is_none() {
            return Ok(());
        }
        self.commit(Write::of([
            query("DELETE FROM outbox WHERE created < $1 AND state <> $2").bind(cutoff).bind(spared),
            query("DELETE FROM mailed_links WHERE letter NOT IN (SELECT id FROM outbox)"),
            query("DELETE FROM links_asked WHERE asked < $1").bind(now - HOUR),
            query("DELETE FROM invitations_sent WHERE sent < $1").bind(cutoff),
        ]))
        .await
    }
}

impl Write {
    /// Returns the letter's id. No letter is posted to an address that has stopped its kind of mail.
    pub fn post(&mut self, address: &Address, letter: &Letter, now: Millis) -> String {
        let id = secrets::id();
        let insert = query(
            "INSERT INTO outbox (id, address, mailing, letter, created, state, due)
             SELECT $1, $2, $3, $4, $5, 'queued', $5
             WHERE NOT EXISTS (SELECT 1 FROM unsubscribed WHERE address = $2 AND mailing = $3)",
        );
        self.0.push(insert.bind(&id).bind(address.as_str()).bind(letter.mailing.as_str()).bind(json(letter)).bind(now));
        id
    }

    /// As [`Self::post`], to the person's confirmed address if they have one.
    pub fn post_to(&mut self, person: &PersonId, letter: &Letter, now: Millis) -> String {
        let id = secrets::id();
        let insert = query(
            "INSERT INTO outbox (id, address, person, mailing, letter, created, state, due)
             SELECT $1, address, id, $3, $4, $5, 'queued', $5 FROM people WHERE id = $2 AND address IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM unsubscribed WHERE address = people.address AND mailing = $3)",
        );
        self.0.push(insert.bind(&id).bind(&person.0).bind(letter.mailing.as_str()).bind(json(letter)).bind(now));
        id
    }

    pub fn settle_letter(&mut self, id: &str, fate: &Fate) {
        let end = |state: &'static str, cause: &str| {
            let update = query("UPDATE outbox SET state = $2, cause = $3, tries = tries + 1 WHERE id = $1");
            update.bind(id).bind(state).bind(cause)
        };
        let update = match fate {
            Fate::Sent => end("sent", ""),
            Fate::Failed(cause) => end("failed", cause),
            Fate::Dropped => return self.drop_letter(id),
            Fate::Delayed { cause, until } => {
                let update = query("UPDATE outbox SET due = $2, cause = $3, tries = tries + 1 WHERE id = $1");
                update.bind(id).bind(*until).bind(cause)
            }
        };
        self.0.push(update);
    }

    /// Unless it has gone out already.
    pub fn drop_letter(&mut self, id: &str) {
        let update = query("UPDATE outbox SET state = 'dropped' WHERE id = $1 AND state IN ('queued', 'failed')");
        self.0.push(update.bind(id));
    }

    pub fn open_letter(&mut self, id: &str, now: Millis) {
        self.0.push(query("UPDATE outbox SET opened = $2 WHERE id = $1").bind(id).bind(now));
    }

    /// One that failed or was put off, or with no `id` all of them.
    pub fn retry_letters(&mut self, id: Option<&str>, now: Millis) {
        let update = query(
            "UPDATE outbox SET state = 'queued', due = $2
             WHERE (state = 'failed' OR (state = 'queued' AND tries > 0)) AND ($1 = '' OR id = $1)",
        );
        self.0.push(update.bind(id.unwrap_or_default()).bind(now));
    }
}
