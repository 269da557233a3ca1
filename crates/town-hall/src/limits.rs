//! Sizes and spans that only the server needs. `docs/limits.md` lists every limit.

pub const SESSION_DAYS: i64 = 90;
/// The newest lines that a channel shows.
pub const LINES_SHOWN: usize = 100;
/// Requests that may wait for one city.
pub const CITY_QUEUE: usize = 512;
/// Open pages of one city for one resident. A further one ends the oldest.
pub const PAGES_PER_RESIDENT: usize = 10;
/// Open pages of one city for people who have no seat in it.
pub const SPECTATORS: usize = 500;
/// Changes that a watcher may miss before it is sent the whole view again.
pub const CHANGES_BEHIND: u64 = 32;
pub const REGISTRATION_SECONDS: u32 = 300;
/// What a host who names no number adds to registration.
pub const MORE_TIME_SECONDS: u32 = 120;
/// The most that a registration's countdown may show.
pub const REGISTRATION_MINUTES: u32 = 60;
/// How long somebody who was removed from a lobby stays out.
pub const BARRED_MINUTES: u32 = 5;
/// Days and nights without a visit after which a game rests until the next visit.
pub const UNVISITED_TURNS: u16 = 4;
/// The same, while a page is left open or only bots are alive.
pub const UNVISITED_TURNS_WATCHED: u16 = 40;
/// Cities in each list on the home page.
pub const CITIES_LISTED: usize = 50;
/// A lobby in which nothing has happened for this long is no longer among the open cities.
pub const LISTED_HOURS: i64 = 24;
/// The reason for a suspension, or the note on a grant, a credit or an invitation to the site.
pub const ADMIN_NOTE_CHARS: usize = 200;
pub const GRANT_YEARS: i64 = 10;
pub const CREDITS_AT_ONCE: i64 = 100;
pub const SIGN_UP_RULES: usize = 2000;
pub const RULE_PRIORITY: i64 = 1000;
/// People who may register by one invitation to the site.
pub const PASS_PLACES: i64 = 1000;
pub const PASS_DAYS: i64 = 90;
