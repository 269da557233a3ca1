//! Reading the audit log.

use alibi_protocol::Millis;

use crate::db::StoreError;
use crate::handle::Store;
use crate::paging::{ListQuery, Named, Paged};
use crate::person::PersonId;
use crate::select::Select;

#[derive(Clone, Debug)]
pub struct AuditRow {
    pub happened: Millis,
    pub actor: Named,
    /// The key of its label.
    pub action: String,
    pub person: Named,
    pub city: Named,
    pub detail: String,
}

impl Store {
    pub async fn audit_log(&self, admin: &PersonId, list_query: &ListQuery) -> Result<Paged<AuditRow>, StoreError> {
        type Row = (Millis, String, String, String, String, String, String, String, String);
        let columns = "happened, actor, actor_name, deed, person, person_name, city, city_name, detail";
        let select = Select::new(columns, "audit")
            .given(admin.0.as_str())
            .when(true, concat!("n NOT IN ", sealed_entries!("$1")), [])
            .search(&["actor_name", "person_name", "city_name", "detail"], list_query)
            .filter(list_query, "deed", "deed = ?")
            .filter(list_query, "person", "actor = ? OR person = ?")
            .filter(list_query, "city", "city = ?");
        let rows =
            select.page::<Row>(self, list_query, &[("time", "n"), ("actor", "LOWER(actor_name)")], "n DESC").await?;
        Ok(rows.map(|(happened, actor, actor_name, action, person, person_name, city, city_name, detail)| AuditRow {
            happened,
            actor: Named { id: actor, name: actor_name },
            action,
            person: Named { id: person, name: person_name },
            city: Named { id: city, name: city_name },
            detail,
        }))
    }
}
