//! Rate limits. Those by address leave room for a whole class behind one router.

use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use alibi_protocol::{CityId, Message, Problem, ProblemKind, Seat};
use alibi_store::PersonId;
use governor::clock::Clock;
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::caller::{Caller, Network};
use crate::error::Outcome;
use crate::time::Time;

/// Every rate limit of the site.
pub struct RateLimits {
    factor: NonZeroU32,
    /// How many pages each visitor has open.
    pub(super) sockets: Mutex<HashMap<RateKey, usize>>,
    /// Every page, server function and socket, so that no one visitor can keep a city's queue full.
    pub(crate) requests: RateLimit<RateKey>,
    /// Registering, signing in and entering as a guest.
    pub(crate) sign_ins: RateLimit<Network>,
    /// Tries at one account's password.
    pub(crate) passwords: RateLimit<(Network, String)>,
    /// Asking for a mail that confirms an address or resets a password.
    pub(crate) links: RateLimit<Network>,
    pub(crate) codes: RateLimit<Network>,
    /// Tries at a TV's code.
    pub(crate) tv_guesses: RateLimit<PersonId>,
    /// Friends seated on one phone.
    pub(crate) friends: RateLimit<PersonId>,
    /// Tries at a city's password, by one person and from one address.
    pub(crate) guesses: RateLimit<PersonId>,
    pub(crate) guesses_at_city: RateLimit<(Network, CityId)>,
    /// Requests to join a private city, and the arrivals and departures that the narrator announces.
    pub(crate) joins_and_leaves: RateLimit<PersonId>,
    /// Each new face is sent to the whole lobby.
    pub(crate) faces: RateLimit<PersonId>,
    /// Readings of the balance meter that are not cached, and likewise searches for a mix of roles.
    pub(crate) readings: RateLimit<Network>,
    pub(crate) searches: RateLimit<PersonId>,
    /// Replays and their exports.
    pub(crate) replays: RateLimit<Network>,
    /// Notifications to a host that somebody has asked to join.
    pub(crate) knock_notices: RateLimit<CityId>,
    /// Notifications that somebody has claimed a person's seat.
    pub(crate) seat_claims: RateLimit<PersonId>,
    pub(crate) foundings: RateLimit<PersonId>,
    /// New names, exports and trial pushes.
    pub(crate) profile: RateLimit<PersonId>,
    pub(crate) reports: RateLimit<PersonId>,
    /// Whatever a person asks of a city.
    pub(crate) acts: RateLimit<PersonId>,
    /// Lines of chat. All channels share one allowance, so that it cannot tell a group's chat from a notebook.
    pub(crate) lines: RateLimit<PersonId>,
    /// Words that a seat has not given lately. At this rate, trying every three of eighteen pictures takes about four
    /// days.
    pub(crate) words: RateLimit<(CityId, Seat)>,
}

pub(crate) struct RateLimit<K: Clone + Eq + Hash> {
    limiter: RateLimiter<K, HashMapStateStore<K>, Time, NoOpMiddleware<Duration>>,
    refusal: &'static str,
}

struct LimitBuilder<'a> {
    time: &'a Time,
    factor: NonZeroU32,
}

/// Whom a request counts against. Those who are signed in do not share their router's allowance.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum RateKey {
    Person(PersonId),
    Stranger(Network),
}

impl RateLimits {
    /// `factor` raises every limit except those that guard a password, a word or a host's mailbox.
    pub fn new(time: &Time, factor: NonZeroU32) -> Self {
        let (fixed, raised) = (LimitBuilder { time, factor: NonZeroU32::MIN }, LimitBuilder { time, factor });
        let seconds = Duration::from_secs;
        Self {
            factor,
            sockets: Mutex::default(),
            requests: raised.of(5000, Duration::from_millis(10), "problem.too_many_requests"),
            sign_ins: raised.of(150, seconds(2), "problem.too_many_arrivals"),
            passwords: fixed.of(10, seconds(30), "problem.too_many_passwords"),
            readings: raised.of(100, seconds(2), "problem.too_many_readings"),
            searches: raised.of(10, seconds(30), "problem.too_many_readings"),
            links: raised.of(100, seconds(30), "problem.too_many_mails"),
            codes: raised.of(150, seconds(2), "problem.too_many_codes"),
            tv_guesses: fixed.of(10, seconds(30), "problem.too_many_codes"),
            friends: raised.of(20, seconds(30), "problem.too_many_acts"),
            guesses: fixed.of(10, seconds(30), "problem.too_many_guesses"),
            guesses_at_city: fixed.of(250, seconds(10), "problem.too_many_guesses"),
            faces: raised.of(10, seconds(10), "problem.too_many_acts"),
            joins_and_leaves: raised.of(10, seconds(30), "problem.too_many_acts"),
            replays: raised.of(400, seconds(1), "problem.too_many_replays"),
            knock_notices: fixed.of(1, seconds(3600), "problem.too_many_acts"),
            seat_claims: fixed.of(2, seconds(3600), "problem.too_many_acts"),
            foundings: raised.of(20, seconds(60), "problem.too_many_cities"),
            profile: raised.of(10, seconds(60), "problem.too_many_acts"),
            reports: raised.of(10, seconds(300), "problem.too_many_reports"),
            acts: raised.of(300, Duration::from_millis(200), "problem.too_many_acts"),
            lines: raised.of(10, seconds(1), "problem.too_many_lines"),
            words: fixed.of(15, seconds(60), "problem.too_many_words"),
        }
    }

    pub fn forget_idle(&self) {
        self.requests.limiter.retain_recent();
        self.sign_ins.limiter.retain_recent();
        self.passwords.limiter.retain_recent();
        self.readings.limiter.retain_recent();
        self.searches.limiter.retain_recent();
        self.links.limiter.retain_recent();
        self.codes.limiter.retain_recent();
        self.tv_guesses.limiter.retain_recent();
        self.friends.limiter.retain_recent();
        self.guesses.limiter.retain_recent();
        self.guesses_at_city.limiter.retain_recent();
        self.joins_and_leaves.limiter.retain_recent();
        self.faces.limiter.retain_recent();
        self.replays.limiter.retain_recent();
        self.knock_notices.limiter.retain_recent();
        self.seat_claims.limiter.retain_recent();
        self.foundings.limiter.retain_recent();
        self.profile.limiter.retain_recent();
        self.reports.limiter.retain_recent();
        self.acts.limiter.retain_recent();
        self.lines.limiter.retain_recent();
        self.words.limiter.retain_recent();
    }

    /// Call this for each request from outside, before any work is spent on it.
    pub fn admit_request(&self, caller: &Caller) -> Outcome<()> {
        self.requests.admit(&caller.into()).map_err(|problem| Problem { kind: ProblemKind::TooManyRequests, ..problem })
    }

    /// Multiplies a limit for one visitor by the site's rate factor.
    pub(crate) fn scaled(&self, most: usize) -> usize {
        most.saturating_mul(self.factor.get().try_into().unwrap_or(usize::MAX))
    }
}

impl LimitBuilder<'_> {
    /// Allows `burst` at once, and one more for `each` that passes, both times the factor.
    fn of<K: Clone + Eq + Hash>(&self, burst: u32, each: Duration, refusal: &'static str) -> RateLimit<K> {
        let each = (each / self.factor.get()).max(Duration::from_nanos(1));
        let quota = Quota::with_period(each).zip(NonZeroU32::new(burst.saturating_mul(self.factor.get())));
        let quota = quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("the limits above are not zero");
        RateLimit { limiter: RateLimiter::hashmap_with_clock(quota, self.time.clone()), refusal }
    }
}

impl<K: Clone + Eq + Hash> RateLimit<K> {
    pub fn admit(&self, key: &K) -> Outcome<()> {
        self.limiter.check_key(key).map_err(|until| {
            let wait = until.wait_time_from(Clock::now(self.limiter.clock()));
            let seconds = u32::try_from(wait.as_millis().div_ceil(1000)).unwrap_or(u32::MAX);
            Message::new(self.refusal).with("count", seconds.max(1)).into()
        })
    }
}

impl From<&Caller> for RateKey {
    fn from(caller: &Caller) -> Self {
        let person = caller.person().or(caller.impersonation.as_ref().map(|impersonation| &impersonation.admin));
        person.map_or(Self::Stranger(caller.network), |person| Self::Person(person.id.clone()))
    }
}
