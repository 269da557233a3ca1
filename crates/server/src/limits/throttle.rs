//! Rate limits. Those by address leave room for a whole class behind one router.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use alibi_protocol::{CityId, Message, Seat};
use governor::clock::Clock;
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::accounts::PersonId;
use crate::limits::sockets::Sockets;
use crate::{Caller, Hall, Outcome, Time};

pub(crate) struct Throttles {
    pub sockets: Sockets,
    /// Every page, server function and socket, so that no one visitor can keep a city's queue full.
    pub requests: Throttle<Visitor>,
    /// Registering, signing in and entering as a guest.
    pub arrivals: Throttle<Network>,
    /// Tries at one account's password.
    pub passwords: Throttle<(Network, String)>,
    /// Asking for a mail that confirms an address or resets a password.
    pub links: Throttle<Network>,
    pub codes: Throttle<Network>,
    /// Tries at a city's password, by one person and from one address.
    pub guesses: Throttle<PersonId>,
    pub guesses_at_city: Throttle<(Network, CityId)>,
    /// Knocks, and the arrivals and departures that the narrator announces.
    pub comings: Throttle<PersonId>,
    /// Readings of the balance meter, and searches for a mix, that are not remembered.
    pub readings: Throttle<Network>,
    pub searches: Throttle<PersonId>,
    /// Replays and their exports.
    pub replays: Throttle<Network>,
    /// Word to a host that somebody is at the door.
    pub doorbells: Throttle<CityId>,
    /// News of claims to one person's seat.
    pub seat_claims: Throttle<PersonId>,
    pub foundings: Throttle<PersonId>,
    /// New names, exports and trial pushes.
    pub profile: Throttle<PersonId>,
    pub reports: Throttle<PersonId>,
    /// Whatever a person asks of a city.
    pub acts: Throttle<PersonId>,
    /// One allowance for all channels, so that it cannot tell the team's chat from a notebook.
    pub lines: Throttle<PersonId>,
    /// Words that a seat has not given lately. Three of eighteen pictures take about four days to go through.
    pub words: Throttle<(CityId, Seat)>,
}

impl Throttles {
    /// `factor` leaves alone what guards a password, a word or a host's mailbox.
    pub fn new(time: &Time, factor: NonZeroU32) -> Self {
        let (fixed, raised) = (Pace { time, factor: NonZeroU32::MIN }, Pace { time, factor });
        let seconds = Duration::from_secs;
        Self {
            sockets: Sockets::default(),
            requests: raised.of(5000, Duration::from_millis(10), "problem.too_many_requests"),
            arrivals: raised.of(150, seconds(2), "problem.too_many_arrivals"),
            passwords: fixed.of(10, seconds(30), "problem.too_many_passwords"),
            readings: raised.of(100, seconds(2), "problem.too_many_readings"),
            searches: raised.of(10, seconds(30), "problem.too_many_readings"),
            links: raised.of(100, seconds(30), "problem.too_many_mails"),
            codes: raised.of(150, seconds(2), "problem.too_many_codes"),
            guesses: fixed.of(10, seconds(30), "problem.too_many_guesses"),
            guesses_at_city: fixed.of(250, seconds(10), "problem.too_many_guesses"),
            comings: raised.of(10, seconds(30), "problem.too_many_acts"),
            replays: raised.of(400, seconds(1), "problem.too_many_replays"),
            doorbells: fixed.of(1, seconds(3600), "problem.too_many_acts"),
            seat_claims: fixed.of(2, seconds(3600), "problem.too_many_acts"),
            foundings: raised.of(20, seconds(60), "problem.too_many_cities"),
            profile: raised.of(10, seconds(60), "problem.too_many_acts"),
            reports: raised.of(10, seconds(300), "problem.too_many_reports"),
            acts: raised.of(300, Duration::from_millis(200), "problem.too_many_acts"),
            lines: raised.of(10, seconds(1), "problem.too_many_lines"),
            words: fixed.of(15, seconds(60), "problem.too_many_words"),
        }
    }

    pub fn forget_the_quiet(&self) {
        self.requests.limiter.retain_recent();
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
        self.seat_claims.limiter.retain_recent();
        self.foundings.limiter.retain_recent();
        self.profile.limiter.retain_recent();
        self.reports.limiter.retain_recent();
        self.acts.limiter.retain_recent();
        self.lines.limiter.retain_recent();
        self.words.limiter.retain_recent();
    }
}

pub(crate) struct Throttle<K: Clone + Eq + Hash> {
    limiter: RateLimiter<K, HashMapStateStore<K>, Time, NoOpMiddleware<Duration>>,
    refusal: &'static str,
}

struct Pace<'a> {
    time: &'a Time,
    factor: NonZeroU32,
}

impl Pace<'_> {
    /// Allows `burst` at once, and one more for `each` that passes, both times the factor.
    fn of<K: Clone + Eq + Hash>(&self, burst: u32, each: Duration, refusal: &'static str) -> Throttle<K> {
        let each = (each / self.factor.get()).max(Duration::from_nanos(1));
        let quota = Quota::with_period(each).zip(NonZeroU32::new(burst.saturating_mul(self.factor.get())));
        let quota = quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("the limits above are not zero");
        Throttle { limiter: RateLimiter::hashmap_with_clock(quota, self.time.clone()), refusal }
    }
}

impl<K: Clone + Eq + Hash> Throttle<K> {
    pub fn admit(&self, key: &K) -> Outcome<()> {
        self.limiter.check_key(key).map_err(|until| {
            let wait = until.wait_time_from(Clock::now(self.limiter.clock()));
            let seconds = u32::try_from(wait.as_millis().div_ceil(1000)).unwrap_or(u32::MAX);
            Message::new(self.refusal).with("count", seconds.max(1)).into()
        })
    }
}

impl Hall {
    /// For each request that comes from outside, before any work is spent on it.
    pub fn admit_request(&self, caller: &Caller) -> Outcome<()> {
        self.0.throttles.requests.admit(&caller.into())
    }

    /// A cap for one visitor, times the site's rate factor.
    pub(crate) fn raised(&self, most: usize) -> usize {
        most.saturating_mul(self.0.config.rate_factor.get().try_into().unwrap_or(usize::MAX))
    }
}

/// Whom a request counts against. Those who are signed in do not share their router's allowance.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Visitor {
    Person(PersonId),
    Stranger(Network),
}

impl From<&Caller> for Visitor {
    fn from(caller: &Caller) -> Self {
        let person = caller.person().or(caller.guise.as_ref().map(|guise| &guise.admin));
        person.map_or(Self::Stranger(caller.network), |person| Self::Person(person.id.clone()))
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
