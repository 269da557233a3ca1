//! Rate limits. Those by address leave room for a whole class behind one router.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use alibi_view::Message;
use governor::clock::Clock;
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::accounts::PersonId;
use crate::{Outcome, Time};

pub(crate) struct Throttles {
    /// Registering, signing in and entering as a guest.
    pub arrivals: Throttle<Network>,
    /// Tries at one account's password.
    pub passwords: Throttle<(Network, String)>,
    /// Asking for a mail that confirms an address or resets a password.
    pub links: Throttle<Network>,
    pub codes: Throttle<Network>,
    /// Tries at a city's password, by one person and from one address.
    pub guesses: Throttle<PersonId>,
    pub guesses_at_city: Throttle<(Network, alibi_view::CityId)>,
    /// Knocks, and the arrivals and departures that the narrator announces.
    pub comings: Throttle<PersonId>,
    /// Readings of the balance meter, and searches for a mix, that are not remembered.
    pub readings: Throttle<Network>,
    pub searches: Throttle<PersonId>,
    /// Replays and their exports.
    pub replays: Throttle<Network>,
    /// Word to a host that somebody is at the door.
    pub doorbells: Throttle<alibi_view::CityId>,
    pub foundings: Throttle<PersonId>,
    /// New names, exports and trial pushes.
    pub profile: Throttle<PersonId>,
    pub reports: Throttle<PersonId>,
    /// Whatever a person asks of a city.
    pub acts: Throttle<PersonId>,
    /// One allowance for all channels, so that it cannot tell the team's chat from a notebook.
    pub lines: Throttle<PersonId>,
}

impl Throttles {
    pub fn new(time: &Time) -> Self {
        let seconds = Duration::from_secs;
        Self {
            arrivals: Throttle::new(150, seconds(2), "problem.too_many_arrivals", time),
            passwords: Throttle::new(10, seconds(30), "problem.too_many_passwords", time),
            readings: Throttle::new(100, seconds(2), "problem.too_many_readings", time),
            searches: Throttle::new(10, seconds(30), "problem.too_many_readings", time),
            links: Throttle::new(100, seconds(30), "problem.too_many_mails", time),
            codes: Throttle::new(150, seconds(2), "problem.too_many_codes", time),
            guesses: Throttle::new(10, seconds(30), "problem.too_many_guesses", time),
            guesses_at_city: Throttle::new(250, seconds(10), "problem.too_many_guesses", time),
            comings: Throttle::new(10, seconds(30), "problem.too_many_acts", time),
            replays: Throttle::new(400, seconds(1), "problem.too_many_replays", time),
            doorbells: Throttle::new(1, seconds(3600), "problem.too_many_acts", time),
            foundings: Throttle::new(20, seconds(60), "problem.too_many_cities", time),
            profile: Throttle::new(10, seconds(60), "problem.too_many_acts", time),
            reports: Throttle::new(10, seconds(300), "problem.too_many_reports", time),
            acts: Throttle::new(300, Duration::from_millis(200), "problem.too_many_acts", time),
            lines: Throttle::new(10, seconds(1), "problem.too_many_lines", time),
        }
    }

    pub fn forget_the_quiet(&self) {
        self.arrivals.limiter.retain_recent();
        self.passwords.limiter.retain_recent();
        self.readings.limiter.retain_recent();
        self.searches.limiter.retain_recent();
        self.links.limiter.retain_recent();
        self.codes.limiter.retain_recent();
        self.guesses.limiter.retain_recent();
        self.guesses_at_city.limiter.retain_recent();
        self.comings.limiter.retain_recent();
        self.replays.limiter.retain_recent();
        self.doorbells.limiter.retain_recent();
        self.foundings.limiter.retain_recent();
        self.profile.limiter.retain_recent();
        self.reports.limiter.retain_recent();
        self.acts.limiter.retain_recent();
        self.lines.limiter.retain_recent();
    }
}

pub(crate) struct Throttle<K: Clone + Eq + Hash> {
    limiter: RateLimiter<K, HashMapStateStore<K>, Time, NoOpMiddleware<Duration>>,
    refusal: &'static str,
}

impl<K: Clone + Eq + Hash> Throttle<K> {
    /// Allows `burst` at once, and one more for `each` that passes.
    fn new(burst: u32, each: Duration, refusal: &'static str, time: &Time) -> Self {
        let quota = Quota::with_period(each).zip(NonZeroU32::new(burst)).map(|(quota, burst)| quota.allow_burst(burst));
        let quota = quota.expect("the limits above are not zero");
        Self { limiter: RateLimiter::hashmap_with_clock(quota, time.clone()), refusal }
    }

    pub fn admit(&self, key: &K) -> Outcome<()> {
        self.limiter.check_key(key).map_err(|until| {
            let wait = until.wait_time_from(Clock::now(self.limiter.clock()));
            let seconds = u32::try_from(wait.as_millis().div_ceil(1000)).unwrap_or(u32::MAX);
            Message::new(self.refusal).with("count", seconds.max(1)).into()
        })
    }
}

/// An IPv4 address, or the /64 from which one IPv6 subscriber may pick any number of addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Network(IpAddr);

impl From<IpAddr> for Network {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}
