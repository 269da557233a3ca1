//! Reading the audit log, and noting an export in it.

use alibi_protocol::Permission;
use alibi_store::{AuditEntry, AuditRow, ListQuery, Paged, Write};

use super::dashboard::AdminSite;
use crate::caller::Caller;
use crate::error::Outcome;

impl AdminSite {
    /// `list` is the path of the page whose rows are about to leave the site.
    pub async fn note_export(&self, caller: &Caller, list: &str) -> Outcome<()> {
        let mut write = Write::default();
        write.audit(
            AuditEntry::new(caller.allowed(Permission::ReadAdmin)?, self.time.now(), "ui.deed.exported").detail(list),
        );
        Ok(self.store.commit(write).await?)
    }

    /// Newest first, and without what is sealed. Filters: `entry`, `city`, and `person`, who did it or had it done to them.
    pub async fn audit_log(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<AuditRow>> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.audit_log(&admin.id, list_query).await?)
    }
}
