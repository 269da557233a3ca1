//! Sizes that both the server and the forms know. `docs/limits.md` lists every limit.

use std::ops::RangeInclusive;

pub const SEATS: usize = 200;
pub const FEWEST_PLAYERS: usize = 3;
pub const PHASE_SECONDS: RangeInclusive<u32> = 20..=7 * 86_400;
/// Results that one day or night of a feed may show before no more can be forged into it.
pub const RESULTS_PER_TURN: usize = 30;
/// The most uses, or votes on one resident, that can be set or forged.
pub const COUNT: u32 = 999;
/// How long before a window, or the end of any phase, everyone is warned.
pub const WARNING_SECONDS: u32 = 10;
