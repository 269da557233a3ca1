//! The announcement and maintenance mode.

use alibi_protocol::{Bulletin, Permission, Problem};
use tokio::sync::watch;

use crate::limits::ANNOUNCEMENT_CHARS;
use crate::store::Write;
use crate::{Caller, Deed, Hall, Outcome, refuse, typed};

/// The stored bulletin, kept at hand since every page shows it.
pub(crate) type Noticeboard = watch::Sender<Bulletin>;

impl Hall {
    pub fn bulletin(&self) -> Bulletin {
        self.0.noticeboard.borrow().clone()
    }

    /// Each new edition, beginning with the present one unless the site has never had any.
    pub fn bulletins(&self) -> watch::Receiver<Bulletin> {
        let mut bulletins = self.0.noticeboard.subscribe();
        if bulletins.borrow().edition > 0 {
            bulletins.mark_changed();
        }
        bulletins
    }

    /// An empty text takes the announcement down.
    pub async fn announce(&self, caller: &Caller, text: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let text = typed::at_most(text, ANNOUNCEMENT_CHARS, "problem.remark_too_long");
        let text = text.map_err(|why| Problem::at("text", why))?;
        let key = if text.is_empty() { "ui.deed.announcement_removed" } else { "ui.deed.announced" };
        let mut write = Write::default();
        write.set_announcement(&text);
        write.audit(Deed::new(admin, self.now(), key).detail(text));
        self.0.store.commit(write).await?;
        Ok(self.keep_up().await?)
    }

    pub async fn set_maintenance(&self, caller: &Caller, on: bool) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let key = if on { "ui.deed.maintenance_began" } else { "ui.deed.maintenance_ended" };
        let mut write = Write::default();
        write.set_maintenance(on);
        write.audit(Deed::new(admin, self.now(), key));
        self.hold_clocks(on, write).await
    }

    /// It guards whatever would start a clock. Running games are paused, which guards them.
    pub(crate) fn check_no_maintenance(&self) -> Outcome<()> {
        if self.clocks_held() { refuse("problem.maintenance") } else { Ok(()) }
    }
}
