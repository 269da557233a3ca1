//! Links that confirm an address or reset a password, and how often they were asked for.

use alibi_protocol::{HOUR, Millis};
use sqlx::{query, query_as, query_scalar};

use crate::address::Address;
use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::limits::LINKS_PER_HOUR;
use crate::person::PersonId;
use crate::tokens;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkPurpose {
    Confirm,
    Reset,
}

/// The account that a link is for.
pub struct LinkOwner {
    pub person: PersonId,
    pub name: String,
    pub password_hash: String,
}

pub struct MailedLink {
    /// The digest of the link's token.
    pub digest: String,
    pub purpose: LinkPurpose,
    pub address: Address,
    pub holder: LinkOwner,
}

impl LinkPurpose {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Confirm => "confirm",
            Self::Reset => "reset",
        }
    }
}

impl LinkOwner {
    /// A link stores this digest of the current password hash, so that a new password ends every older link.
    pub fn stamp(&self) -> String {
        tokens::digest(&self.password_hash)
    }
}

impl Store {
    /// Returns `None` for a guest.
    pub async fn link_owner(&self, person: &PersonId) -> Result<Option<LinkOwner>, StoreError> {
        let row = query_as("SELECT id, name, password FROM people WHERE id = $1 AND password IS NOT NULL");
        Ok(row.bind(&person.0).fetch_optional(&self.readers).await?.map(read_link_owner))
    }

    /// The account that has confirmed this address.
    pub async fn owner_of(&self, address: &Address) -> Result<Option<LinkOwner>, StoreError> {
        Ok(self.owner_with_pack(address).await?.map(|(owner, _)| owner))
    }

    /// Works like [`Self::owner_of`], and adds the account's language if it is known. It is one query, so that it takes
    /// as long when there is no account.
    pub async fn owner_with_pack(&self, address: &Address) -> Result<Option<(LinkOwner, Option<String>)>, StoreError> {
        let row = query_as(
            "SELECT id, name, password, COALESCE(language, browser_language)
             FROM people LEFT JOIN preferences ON person = id WHERE address = $1 AND password IS NOT NULL",
        );
        let row: Option<(String, String, String, Option<String>)> =
            row.bind(address.as_str()).fetch_optional(&self.readers).await?;
        Ok(row.map(|(person, name, hash, pack)| (read_link_owner((person, name, hash)), pack)))
    }

    pub async fn links_asked(&self, purpose: LinkPurpose, address: &Address, since: Millis) -> Result<i64, StoreError> {
        let count = query_scalar("SELECT COUNT(*) FROM links_asked WHERE address = $1 AND purpose = $2 AND asked > $3");
        Ok(count.bind(address.as_str()).bind(purpose.as_str()).bind(since).fetch_one(&self.readers).await?)
    }

    /// Finds a link, unless it has expired, or the account's password or address has changed since it was made.
    pub async fn valid_link(
        &self,
        purpose: LinkPurpose,
        digest: String,
        now: Millis,
    ) -> Result<Option<MailedLink>, StoreError> {
        let row = query_as(
            "SELECT people.id, people.name, people.password, links.address, links.stamp
             FROM mailed_links AS links JOIN people ON people.id = links.person
             WHERE links.digest = $1 AND links.purpose = $2 AND links.expires > $3 AND people.password IS NOT NULL
             AND links.address = CASE links.purpose WHEN 'reset' THEN people.address ELSE people.pending_address END",
        );
        let row: Option<(String, String, String, String, String)> =
            row.bind(&digest).bind(purpose.as_str()).bind(now).fetch_optional(&self.readers).await?;
        Ok(row.and_then(|(person, name, hash, address, stamp)| {
            let holder = read_link_owner((person, name, hash));
            (holder.stamp() == stamp).then(|| MailedLink { digest, purpose, address: Address::known(address), holder })
        }))
    }
}

impl Write {
    /// It conflicts if others have meanwhile used up the hour's allowance.
    pub fn count_link_request(&mut self, purpose: LinkPurpose, address: &Address, now: Millis) {
        let insert = query("INSERT INTO links_asked (address, purpose, asked) VALUES ($1, $2, $3)");
        self.0.push(insert.bind(address.as_str()).bind(purpose.as_str()).bind(now));
        let over =
            conflict_if!("(SELECT COUNT(*) FROM links_asked WHERE address = $1 AND purpose = $2 AND asked > $3) > $4");
        self.0.push(over.bind(address.as_str()).bind(purpose.as_str()).bind(now - HOUR).bind(LINKS_PER_HOUR));
    }

    pub fn add_link(&mut self, link: &MailedLink, letter: &str, expires: Millis) {
        let insert = query(
            "INSERT INTO mailed_links (digest, purpose, address, person, stamp, letter, expires)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        );
        let insert = insert.bind(&link.digest).bind(link.purpose.as_str()).bind(link.address.as_str());
        self.0.push(insert.bind(&link.holder.person.0).bind(link.holder.stamp()).bind(letter).bind(expires));
    }

    /// Ends all of the account's links. It conflicts if this one has ended already.
    pub fn spend_link(&mut self, link: &MailedLink) {
        let spent = conflict_if!("NOT EXISTS (SELECT 1 FROM mailed_links WHERE digest = $1 AND expires > 0)");
        self.0.push(spent.bind(&link.digest));
        self.0.push(query("UPDATE mailed_links SET expires = 0 WHERE person = $1").bind(&link.holder.person.0));
    }

    pub fn set_pending_address(&mut self, person: &PersonId, address: Option<&Address>) {
        let update = query("UPDATE people SET pending_address = $2 WHERE id = $1").bind(&person.0);
        self.0.push(update.bind(address.map(|address| address.as_str().to_owned())));
    }

    /// It conflicts if another account has the address.
    pub fn set_address(&mut self, person: &PersonId, address: Option<&Address>) {
        let update = query("UPDATE people SET address = $2, pending_address = NULL WHERE id = $1").bind(&person.0);
        self.0.push(update.bind(address.map(|address| address.as_str().to_owned())));
    }
}

fn read_link_owner((person, name, password_hash): (String, String, String)) -> LinkOwner {
    LinkOwner { person: PersonId(person), name, password_hash }
}
