//! Reading the audit log.

use alibi_protocol::Millis;

use crate::accounts::PersonId;
use crate::admin::{AuditRow, Named};
use crate::store::{Failure, Select, Store};
use crate::{Browse, Paged};

impl Store {
    pub async fn audit_log(&self, admin: &PersonId, browse: &Browse) -> Result<Paged<AuditRow>, Failure> {
        type Row = (Millis, String, String, String, String, String, String, String, String);
        let columns = "happened, actor, actor_name, deed, person, person_name, city, city_name, detail";
        let select = Select::new(columns, "audit")
            .given(admin.0.as_str())
            .when(true, concat!("n NOT IN ", sealed_entries!("$1")), [])
            .search(&["actor_name", "person_name", "city_name", "detail"], browse)
            .filter(browse, "deed", "deed = ?")
            .filter(browse, "person", "actor = ? OR person = ?")
            .filter(browse, "city", "city = ?");
        let rows = select.page::<Row>(self, browse, &[("time", "n"), ("actor", "LOWER(actor_name)")], "n DESC").await?;
        Ok(rows.map(|(happened, actor, actor_name, deed, person, person_name, city, city_name, detail)| AuditRow {
            happened,
            actor: Named { id: actor, name: actor_name },
            deed,
            person: Named { id: person, name: person_name },
            city: Named { id: city, name: city_name },
            detail,
        }))
    }
}
