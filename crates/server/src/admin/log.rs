//! Reading the audit log, and noting an export in it.

use alibi_protocol::{Millis, Permission};

use super::Named;
use crate::store::Write;
use crate::{Browse, Caller, Deed, Hall, Outcome, Paged};

#[derive(Clone, Debug)]
pub struct AuditRow {
    pub happened: Millis,
    pub actor: Named,
    /// The key of its label.
    pub deed: String,
    pub person: Named,
    pub city: Named,
    pub detail: String,
}

impl Hall {
    /// `list` is the path of the page whose rows are about to leave the site.
    pub async fn note_export(&self, caller: &Caller, list: &str) -> Outcome<()> {
        let mut write = Write::default();
        write.audit(Deed::new(caller.allowed(Permission::ReadAdmin)?, self.now(), "ui.deed.exported").detail(list));
        Ok(self.0.store.commit(write).await?)
    }

    /// Newest first, and without what is sealed. Filters: `deed`, `city`, and `person`, who did it or had it done to them.
    pub async fn audit_log(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<AuditRow>> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.audit_log(&admin.id, browse).await?)
    }
}
