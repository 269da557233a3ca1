//! The announcement and maintenance mode.

use alibi_protocol::{Permission, Problem};
use alibi_store::{AuditEntry, Write};

use super::site::AdminSite;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::input::text;
use crate::limits::ANNOUNCEMENT_CHARS;

impl AdminSite {
    /// An empty text takes the announcement down.
    pub async fn announce(&self, caller: &Caller, text: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let text = text::at_most(text, ANNOUNCEMENT_CHARS, "problem.remark_too_long");
        let text = text.map_err(|why| Problem::at("text", why))?;
        let key = if text.is_empty() { "ui.deed.announcement_removed" } else { "ui.deed.announced" };
        let mut write = Write::default();
        write.set_announcement(&text);
        write.audit(AuditEntry::new(admin, self.time.now(), key).detail(text));
        self.store.commit(write).await?;
        Ok(self.site.refresh().await?)
    }

    pub async fn set_maintenance(&self, caller: &Caller, on: bool) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let key = if on { "ui.deed.maintenance_began" } else { "ui.deed.maintenance_ended" };
        let mut write = Write::default();
        write.set_maintenance(on);
        write.audit(AuditEntry::new(admin, self.time.now(), key));
        self.deadlines.hold_clocks(on, write).await
    }
}
