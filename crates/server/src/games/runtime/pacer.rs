//! Under steady load cities work in step, so that they share commits.
//!
//! A city waits before it does any work, and for a moment that the clock alone sets. So no wait depends on whether
//! somebody has just acted in secret, as one between a city's work and its commit would.

use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use alibi_protocol::CityId;
use tokio::time::Instant;

use crate::sync::lock;

const STEP_MILLIS: u64 = 20;
/// Commits in a second that count as steady load. It is drawn each time, so that nobody can count others' acts by it.
const STEADY: Range<u32> = 60..140;

pub(crate) struct CommitPacer {
    began: Instant,
    tally: Mutex<CommitCount>,
}

#[derive(Default)]
struct CommitCount {
    second: u64,
    commits: u32,
    last: String,
    /// The first second that is not in step.
    in_step_until: u64,
}

impl CommitCount {
    /// Returns whether `second` is in step. Reads come here too, or the change of pace would mark somebody's commit.
    fn move_on(&mut self, second: u64) -> bool {
        if second > self.second {
            if self.commits >= rand::random_range(STEADY) {
                self.in_step_until = self.second + 3;
            }
            (self.second, self.commits) = (second, 0);
        }
        second < self.in_step_until
    }
}

impl Default for CommitPacer {
    fn default() -> Self {
        Self { began: Instant::now(), tally: Mutex::default() }
    }
}

impl CommitPacer {
    /// One city's commits in a row count as one, since they could not have been shared.
    pub fn count(&self, city: &CityId) {
        let mut tally = lock(&self.tally);
        tally.move_on(self.began.elapsed().as_secs());
        if tally.last != city.0 {
            tally.last.clone_from(&city.0);
            tally.commits += 1;
        }
    }

    pub async fn wait(&self) {
        let elapsed = self.began.elapsed();
        let in_step = lock(&self.tally).move_on(elapsed.as_secs());
        if in_step {
            let steps = u64::try_from(elapsed.as_millis()).unwrap_or(0) / STEP_MILLIS + 1;
            tokio::time::sleep_until(self.began + Duration::from_millis(steps * STEP_MILLIS)).await;
        }
    }
}
