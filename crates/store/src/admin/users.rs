//! The lists of accounts and guests, and of their grants and credits.

use alibi_protocol::{Millis, Rank};

use crate::accounts::{Credit, Grant, stored_role};
use crate::db::StoreError;
use crate::handle::Store;
use crate::paging::{ListQuery, Named, Paged};
use crate::person::PersonId;
use crate::select::Select;

/// Everybody who is not deleted, with the role that counts at the time `$1`, as the admin `$2` may see them.
const PEOPLE: &str = concat!(
    "(
    SELECT id, name, address, pending_address, created,
        CASE WHEN id NOT IN (SELECT person FROM audit WHERE deed = 'ui.deed.suspended' AND n IN ",
    sealed_entries!("$2"),
    ") THEN suspended END AS suspended,
        CASE WHEN name_spelling IS NULL THEN 'guest'
             WHEN id IN (SELECT person FROM super_admin) THEN 'super_admin'
             WHEN role = 'admin' OR id IN (SELECT person FROM grants WHERE until > $1 AND role = 'admin') THEN 'admin'
             WHEN role = 'game_creator' OR id IN (SELECT person FROM grants WHERE until > $1 AND role = 'game_creator')
                 THEN 'game_creator'
             WHEN id IN (SELECT person FROM grants WHERE until > $1) THEN 'user'
             ELSE role END AS standing
    FROM people WHERE deleted IS NULL) AS users"
);

#[derive(Clone, Debug)]
pub struct UserRow {
    pub id: String,
    pub name: String,
    /// Their rank, with any grant.
    pub rank: Rank,
    /// Their confirmed address.
    pub address: Option<String>,
    pub pending_address: Option<String>,
    pub suspended: bool,
    pub created: Millis,
}

#[derive(Clone, Debug)]
pub struct GrantRow {
    pub holder: Named,
    pub grant: Grant,
}

#[derive(Clone, Debug)]
pub struct CreditRow {
    pub holder: Named,
    pub credit: Credit,
    /// Its name is empty once that city is deleted.
    pub spent_on: Option<Named>,
}

impl Store {
    pub async fn users(
        &self,
        admin: &PersonId,
        list_query: &ListQuery,
        now: Millis,
    ) -> Result<Paged<UserRow>, StoreError> {
        type Row = (String, String, String, Option<String>, Option<String>, Option<Millis>, Millis);
        let state = list_query.filter("state");
        let select = Select::new("id, name, standing, address, pending_address, suspended, created", PEOPLE)
            .given(now)
            .given(admin.0.as_str())
            .search(&["name", "address", "pending_address"], list_query)
            .filter(list_query, "id", "id = ?")
            .filter(list_query, "role", "standing = ?")
            .when(state == "suspended", "suspended IS NOT NULL", [])
            .when(state == "confirmed", "address IS NOT NULL", [])
            .when(state == "unconfirmed", "pending_address IS NOT NULL", []);
        let address = "COALESCE(address, pending_address, '')";
        let sorts = [("name", "LOWER(name)"), ("address", address), ("created", "created")];
        let rows = select.page::<Row>(self, list_query, &sorts, "created DESC, id").await?;
        Ok(rows.map(|(id, name, rank, address, pending_address, suspended, created)| {
            let rank = Rank::parse(&rank).unwrap_or(Rank::Guest);
            UserRow { id, name, rank, address, pending_address, suspended: suspended.is_some(), created }
        }))
    }

    pub async fn grants(&self, list_query: &ListQuery, now: Millis) -> Result<Paged<GrantRow>, StoreError> {
        let columns = "person, name, grants.id, grants.role, until, note";
        let select = Select::new(columns, "grants JOIN people ON people.id = person")
            .search(&["name", "note"], list_query)
            .filter(list_query, "role", "grants.role = ?")
            .when(list_query.filter("state") == "in_force", "until > ?", [now.into()])
            .when(list_query.filter("state") == "expired", "until <= ?", [now.into()]);
        let sorts = [("name", "LOWER(name)"), ("until", "until")];
        let rows: Paged<(String, String, String, String, Millis, String)> =
            select.page(self, list_query, &sorts, "grants.created DESC, grants.id").await?;
        Ok(rows.map(|(person, name, id, role, until, note)| GrantRow {
            holder: Named { id: person, name },
            grant: Grant { id, role: stored_role(&role), until, note },
        }))
    }

    pub async fn credits(&self, list_query: &ListQuery) -> Result<Paged<CreditRow>, StoreError> {
        let columns = "person, people.name, credits.id, credits.created, note, city, COALESCE(cities.name, '')";
        let from = "credits JOIN people ON people.id = person LEFT JOIN cities ON cities.id = city";
        let select = Select::new(columns, from)
            .search(&["people.name", "note"], list_query)
            .when(list_query.filter("state") == "unspent", "city IS NULL", [])
            .when(list_query.filter("state") == "spent", "city IS NOT NULL", []);
        let sorts = [("name", "LOWER(people.name)"), ("created", "credits.created")];
        type Row = (String, String, String, Millis, String, Option<String>, String);
        let rows: Paged<Row> = select.page(self, list_query, &sorts, "credits.created DESC, credits.id").await?;
        Ok(rows.map(|(person, name, id, created, note, city, city_name)| CreditRow {
            holder: Named { id: person, name },
            credit: Credit { id, created, note },
            spent_on: city.map(|id| Named { id, name: city_name }),
        }))
    }
}
