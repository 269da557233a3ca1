//! Who follows which host.

use alibi_protocol::CityId;
use sqlx::{query, query_as, query_scalar};

use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::person::PersonId;

impl Store {
    /// Those who follow a city's host and have no seat in it.
    pub async fn followers_outside(&self, city: &CityId) -> Result<Vec<PersonId>, StoreError> {
        let followers = query_scalar(
            "SELECT follower FROM follows WHERE host = (SELECT host FROM cities WHERE id = $1)
             AND follower NOT IN (SELECT person FROM residents WHERE city = $1)",
        );
        Ok(followers.bind(&city.0).fetch_all(&self.readers).await?.into_iter().map(PersonId).collect())
    }

    /// Lists the ids and names of the hosts that somebody follows, by name.
    pub async fn followed_by(&self, follower: &PersonId) -> Result<Vec<(PersonId, String)>, StoreError> {
        let hosts = query_as(
            "SELECT id, name FROM follows JOIN people ON id = host WHERE follower = $1 ORDER BY name_spelling",
        );
        let hosts: Vec<(String, String)> = hosts.bind(&follower.0).fetch_all(&self.readers).await?;
        Ok(hosts.into_iter().map(|(id, name)| (PersonId(id), name)).collect())
    }
}

impl Write {
    pub fn follow(&mut self, follower: &PersonId, host: &PersonId, wanted: bool) {
        let change = query(match wanted {
            true => "INSERT INTO follows (follower, host) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM follows WHERE follower = $1 AND host = $2",
        });
        self.0.push(change.bind(&follower.0).bind(&host.0));
    }
}
