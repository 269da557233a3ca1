//! The announcement and maintenance mode, as this node last read them.

use alibi_protocol::{Bulletin, Millis, SECOND};
use tokio::sync::watch;

use super::heartbeat::SiteState;
use crate::error::{Outcome, refuse};
use crate::limits::OVERDUE_SECONDS;

impl SiteState {
    /// Nothing is overdue while the clocks are held, or a fuse that waits to go off would show.
    pub(crate) fn overdue_before(&self) -> Millis {
        if self.clocks_held() { Millis::MIN } else { self.time.now() - OVERDUE_SECONDS * SECOND }
    }

    pub fn bulletin(&self) -> Bulletin {
        self.bulletin.borrow().clone()
    }

    /// Each new edition, beginning with the present one unless the site has never had any.
    pub fn bulletins(&self) -> watch::Receiver<Bulletin> {
        let mut bulletins = self.bulletin.subscribe();
        if bulletins.borrow().edition > 0 {
            bulletins.mark_changed();
        }
        bulletins
    }

    /// It guards whatever would start a clock. Running games are paused, which guards them.
    pub(crate) fn check_no_maintenance(&self) -> Outcome<()> {
        if self.clocks_held() { refuse("problem.maintenance") } else { Ok(()) }
    }
}
