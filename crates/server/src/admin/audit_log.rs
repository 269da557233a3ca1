//! Reading the audit log, and noting an export in it.

use alibi_protocol::Permission;
use alibi_store::{AuditEntry, AuditRow, ListQuery, Paged, Write};

use super::site::AdminSite;
use crate::caller::Caller;
use crate::error::Outcome;

impl AdminSite {
    /// Logs that the rows of a list are about to be exported. `list` is the path of its page.
    pub async fn note_export(&self, caller: &Caller, list: &str) -> Outcome<()> {
        let mut write = Write::default();
        write.audit(
            AuditEntry::new(caller.allowed(Permission::ReadAdmin)?, self.time.now(), "ui.deed.exported").detail(list),
        );
        Ok(self.store.commit(write).await?)
    }

    /// Lists the entries that are not sealed, newest first. The filters are `deed`, `city`, and `person`, which matches
    /// both the actor and the person who was affected.
    pub async fn audit_log(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<AuditRow>> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.audit_log(&admin.id, list_query).await?)
    }
}
