//! Reading the audit log.

use alibi_view::{Millis, Permission};

use super::Named;
use crate::{Browse, Caller, Hall, Outcome, Paged};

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
    /// Newest first. Filters: `deed`, `city`, and `person`, who did it or had it done to them.
    pub async fn audit_log(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<AuditRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.audit_log(browse).await?)
    }
}
