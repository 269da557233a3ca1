//! The announcement and maintenance mode, as this node last read them.

use alibi_protocol::{Bulletin, Millis, SECOND};
use tokio::sync::watch;

use super::state::SiteState;
use crate::error::{Outcome, refuse};
use crate::limits::OVERDUE_SECONDS;

impl SiteState {
    /// A deadline before this moment is overdue. None is while the clocks are held, since that would reveal a waiting
    /// fuse.
    pub(crate) fn overdue_before(&self) -> Millis {
        if self.clocks_held() { Millis::MIN } else { self.time.now() - OVERDUE_SECONDS * SECOND }
    }

    pub fn bulletin(&self) -> Bulletin {
        self.bulletin.borrow().clone()
    }

    /// Yields each new version of the bulletin, beginning with the current one unless the site has never had any.
    pub fn bulletins(&self) -> watch::Receiver<Bulletin> {
        let mut bulletins = self.bulletin.subscribe();
        if bulletins.borrow().edition > 0 {
            bulletins.mark_changed();
        }
        bulletins
    }

    /// Call this before anything that would start a clock. Running games need no check, since they are paused.
    pub(crate) fn check_no_maintenance(&self) -> Outcome<()> {
        if self.clocks_held() { refuse("problem.maintenance") } else { Ok(()) }
    }
}
