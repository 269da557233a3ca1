//! Under steady load, actors start work at the same moments, so that they share commits.
//!
//! An actor waits before it does any work, until a moment that depends on the clock alone. A wait between the work and
//! its commit would depend on whether somebody had just acted in secret.

use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use alibi_protocol::CityId;
use tokio::time::Instant;

use crate::sync::lock;

const STEP_MILLIS: u64 = 20;
/// The commits per second that count as steady load. The number is random, so that nobody can count hidden actions by
/// it.
const STEADY_LOAD: Range<u32> = 60..140;

pub(super) struct CommitPacer {
    began: Instant,
    counts: Mutex<CommitCount>,
}

impl Default for CommitPacer {
    fn default() -> Self {
        Self { began: Instant::now(), counts: Mutex::default() }
    }
}

impl CommitPacer {
    /// Counts a commit. Consecutive commits of one city count as one, since they could not have been shared.
    pub fn count(&self, city: &CityId) {
        let mut counts = lock(&self.counts);
        counts.advance_to(self.began.elapsed().as_secs());
        if counts.last != city.0 {
            counts.last.clone_from(&city.0);
            counts.commits += 1;
        }
    }

    /// Under steady load, sleeps until the next step begins.
    pub async fn wait(&self) {
        let elapsed = self.began.elapsed();
        let paced = lock(&self.counts).advance_to(elapsed.as_secs());
        if paced {
            let steps = u64::try_from(elapsed.as_millis()).unwrap_or(0) / STEP_MILLIS + 1;
            tokio::time::sleep_until(self.began + Duration::from_millis(steps * STEP_MILLIS)).await;
        }
    }
}

#[derive(Default)]
struct CommitCount {
    second: u64,
    commits: u32,
    /// The id of the city that committed last.
    last: String,
    /// Actors are paced until this second.
    paced_until: u64,
}

impl CommitCount {
    /// Returns whether actors are paced during `second`. Reads call this too, or a change of pace would reveal a
    /// commit.
    fn advance_to(&mut self, second: u64) -> bool {
        if second > self.second {
            if self.commits >= rand::random_range(STEADY_LOAD) {
                self.paced_until = self.second + 3;
            }
            (self.second, self.commits) = (second, 0);
        }
        second < self.paced_until
    }
}
