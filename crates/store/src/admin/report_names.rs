//! Taking the names of a deleted account out of reports. The reported lines stay, as evidence.

use sqlx::{query, query_as};

use super::reports::Evidence;
use crate::db::{StoreError, Write, containing, json};
use crate::handle::Store;
use crate::person::PersonId;

impl Store {
    /// Builds the write that blanks the account's names in all reports. `name` is its own, or empty once that has been
    /// erased.
    pub async fn erase_from_reports(&self, person: &PersonId, name: &str) -> Result<Write, StoreError> {
        let rows = query_as(
            "SELECT id, speaker, speaker_name, city_name, evidence FROM reports
             WHERE speaker = $1 OR reporter = $1 OR evidence LIKE $2 ESCAPE '!'
             OR city IN (SELECT id FROM cities WHERE host = $1 UNION SELECT city FROM residents WHERE person = $1)",
        );
        let rows: Vec<(String, String, String, String, String)> =
            rows.bind(&person.0).bind(containing(&person.0)).fetch_all(&self.readers).await?;
        let mut write = Write::default();
        for (id, speaker, mut speaker_name, city_name, evidence) in rows {
            // A damaged report must not keep the account from being deleted.
            let Ok(mut evidence) = serde_json::from_str::<Evidence>(&evidence) else { continue };
            let mut names = evidence.names_of(&person.0);
            names.extend((speaker == person.0).then(|| speaker_name.clone()));
            // `bearers` lacks a host with no seat, and is empty in a report from an older release.
            names.extend(evidence.bearers.iter().all(|(used, _)| used != name).then(|| name.to_owned()));
            names.retain(|name| !name.is_empty());
            evidence.erase(&mut speaker_name, &names);
            // A quick game is named after its host.
            let city_name = if names.iter().any(|name| city_name.contains(name)) { String::new() } else { city_name };
            let update = query("UPDATE reports SET speaker_name = $2, city_name = $3, evidence = $4 WHERE id = $1");
            write.0.push(update.bind(id).bind(speaker_name).bind(city_name).bind(json(&evidence)));
        }
        Ok(write)
    }
}
