//! Invitations to cities, and how many each host has sent.

use alibi_protocol::{CityId, Millis, Progress};
use sqlx::{query, query_as};

use crate::address::Address;
use crate::db::{StoreError, Write, sql_count};
use crate::handle::Store;
use crate::limits::{CITIES_LISTED, START_NOTICES};
use crate::person::PersonId;

macro_rules! select_where {
    ($condition:literal) => {
        query_as(concat!(
            "SELECT i.id, i.city, i.invitee, i.address, i.person, i.called, i.state, i.letter, i.sent,
             outbox.state, outbox.cause
             FROM invitations AS i LEFT JOIN outbox ON outbox.id = i.letter WHERE ",
            $condition
        ))
    };
}

/// An invitation, and what has become of its letter.
pub struct SentInvitation {
    pub invited: StoredInvitation,
    /// Both are empty when there is no letter.
    pub letter_state: String,
    pub cause: String,
}

type Text = Option<String>;

type Row = (String, String, String, Text, Text, String, String, String, Millis, Text, Text);

#[derive(Clone)]
pub struct StoredInvitation {
    pub id: String,
    pub city: CityId,
    /// The address or the account's name, as the host knows them.
    pub invitee: String,
    /// `None` when it was made out to an account.
    pub address: Option<Address>,
    /// The only account that may take it.
    pub person: Option<PersonId>,
    pub called: String,
    /// Waiting, accepted, declined or cancelled.
    pub state: Progress,
    /// The id of its letter. No such letter exists if there was nowhere to send it.
    pub letter: String,
    pub sent: Millis,
}

impl Store {
    pub async fn invitation(&self, id: &str) -> Result<Option<StoredInvitation>, StoreError> {
        let row: Option<Row> = select_where!("i.id = $1").bind(id).fetch_optional(&self.readers).await?;
        Ok(row.map(|row| read(row).invited))
    }

    pub async fn invitations_to(&self, city: &CityId) -> Result<Vec<SentInvitation>, StoreError> {
        let rows = select_where!("i.city = $1 ORDER BY LOWER(i.invitee)").bind(&city.0);
        Ok(rows.fetch_all(&self.readers).await?.into_iter().map(read).collect())
    }

    /// Lists the invitations sent before a moment, whose invitees have no seat and may still be sent a notice.
    pub async fn unanswered_invitations(
        &self,
        city: &CityId,
        before: Millis,
    ) -> Result<Vec<StoredInvitation>, StoreError> {
        let rows = select_where!(
            "i.city = $1 AND i.state = 'waiting' AND i.sent < $2 AND i.start_notices < $3 AND NOT EXISTS (
                 SELECT 1 FROM residents JOIN people ON people.id = residents.person
                 WHERE residents.city = $1 AND (people.id = i.person OR people.address = i.address))"
        );
        let rows: Vec<Row> = rows.bind(&city.0).bind(before).bind(START_NOTICES).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| read(row).invited).collect())
    }

    /// For each lobby that waits for this person: an invitation's id, the city's name and the host's.
    pub async fn invitations_for(&self, person: &PersonId) -> Result<Vec<(String, String, String)>, StoreError> {
        let rows = query_as(
            "SELECT MIN(i.id), cities.name, cities.host_name FROM invitations AS i JOIN cities ON cities.id = i.city
             WHERE (i.person = $1 OR (i.person IS NULL AND i.address = (SELECT address FROM people WHERE id = $1)))
             AND i.state = 'waiting' AND cities.stage = 'lobby' AND cities.host <> $1
             AND NOT EXISTS (SELECT 1 FROM residents WHERE person = $1 AND city = cities.id)
             GROUP BY cities.id, cities.name, cities.host_name ORDER BY MAX(i.sent) DESC LIMIT $2",
        );
        Ok(rows.bind(&person.0).bind(sql_count(CITIES_LISTED)).fetch_all(&self.readers).await?)
    }

    /// How many this host has sent lately, and the number of the last.
    pub async fn invitations_sent(&self, host: &PersonId, since: Millis) -> Result<(usize, i64), StoreError> {
        let counts = query_as(
            "SELECT COUNT(CASE WHEN sent > $2 THEN 1 END), COALESCE(MAX(n), 0) FROM invitations_sent WHERE host = $1",
        );
        let (count, last): (i64, i64) = counts.bind(&host.0).bind(since).fetch_one(&self.readers).await?;
        Ok((count.try_into().unwrap_or(usize::MAX), last))
    }
}

impl Write {
    /// Takes the place of an earlier one to the same invitee. It conflicts if the host has sent an `n`th meanwhile.
    pub fn save_invitation(&mut self, invited: &StoredInvitation, host: &PersonId, n: i64) {
        let StoredInvitation { id, city, invitee, address, person, called, state, letter, sent } = invited;
        let count = query("INSERT INTO invitations_sent (host, n, sent) VALUES ($1, $2, $3)");
        self.0.push(count.bind(&host.0).bind(n).bind(*sent));
        let (address, person) = (address.as_ref().map(|it| it.as_str().to_owned()), person.clone().map(|it| it.0));
        let upsert = query(
            "INSERT INTO invitations (id, city, invitee, address, person, called, state, letter, sent)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (city, invitee)
             DO UPDATE SET id = $1, person = $5, called = $6, state = $7, letter = $8, sent = $9",
        );
        let upsert = upsert.bind(id).bind(&city.0).bind(invitee).bind(address).bind(person).bind(called);
        self.0.push(upsert.bind(state.as_str()).bind(letter).bind(*sent));
    }

    pub fn count_start_notice(&mut self, id: &str) {
        self.0.push(query("UPDATE invitations SET start_notices = start_notices + 1 WHERE id = $1").bind(id));
    }

    /// With `person`, it is theirs alone from now on. It conflicts if it was meanwhile cancelled, or taken by another.
    pub fn settle_invitation(&mut self, id: &str, state: Progress, person: Option<&PersonId>) {
        let person = person.map(|person| person.0.clone());
        let lost = conflict_if!(
            "NOT EXISTS (SELECT 1 FROM invitations WHERE id = $1 AND (state IN ('waiting', 'declined') OR person = $2)
             AND state <> 'cancelled' AND (person IS NULL OR person = COALESCE($2, person)))"
        );
        self.0.push(lost.bind(id).bind(person.clone()));
        let update = query("UPDATE invitations SET state = $2, person = COALESCE($3, person) WHERE id = $1");
        self.0.push(update.bind(id).bind(state.as_str()).bind(person));
    }
}

fn read(row: Row) -> SentInvitation {
    let (id, city, invitee, address, person, called, state, letter, sent, letter_state, cause) = row;
    let answers = [Progress::Waiting, Progress::Accepted, Progress::Declined];
    let state = answers.into_iter().find(|answer| answer.as_str() == state).unwrap_or(Progress::Cancelled);
    let (city, address, person) = (CityId(city), address.map(Address::known), person.map(PersonId));
    let invited = StoredInvitation { id, city, invitee, address, person, called, state, letter, sent };
    SentInvitation { invited, letter_state: letter_state.unwrap_or_default(), cause: cause.unwrap_or_default() }
}
