//! The balance meter and "Balance it for me". Both simulate games among bots on a budget, and cache the answers.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use alibi_bots::simulation;
use alibi_bots::simulation::{BotLevel, Simulation, Statistics};
use alibi_protocol::limits::{BALANCED_PLAYERS, FEWEST_PLAYERS, PHASE_SECONDS, SEATS};
use alibi_protocol::{
    CityId, CityView, Deal, Fault, Forecast, Half, Message, Problem, ProblemKind, Proposal, RoleId, Setup, Slot, Winner,
};
use alibi_store::tokens;
use tokio::sync::OnceCell;

use super::games::Games;
use crate::blocking::BlockingPool;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::rate_limits::RateLimits;
use crate::sync::lock;

/// The budgets for one forecast, and for each of the mixes that a search tries.
const FORECAST_BUDGET: Budget = Budget { games: 2000, time: Duration::from_millis(450) };
const TRIAL_BUDGET: Budget = Budget { games: 400, time: Duration::from_millis(200) };
const QUEUE_LENGTH: usize = 8;
const CACHED_ANSWERS: usize = 512;
/// A lobby that is still too small to start is judged as this many, or as many as its named set-up was made for, or as
/// the fewest more that can play.
const USUAL_PLAYERS: usize = 7;

/// Forecasts and searches for a balanced deal. Each has its own queue, so that no search holds up a forecast.
pub struct Meter {
    limits: Arc<RateLimits>,
    games: Arc<Games>,
    forecasts: AnswerCache<Forecast>,
    searches: AnswerCache<Vec<Slot>>,
}

impl Meter {
    pub(crate) fn new(limits: Arc<RateLimits>, games: Arc<Games>) -> Self {
        Self { limits, games, forecasts: AnswerCache::default(), searches: AnswerCache::default() }
    }

    /// For anybody who may see the lobby. Without `players` it goes by who is there.
    pub async fn forecast(&self, caller: &Caller, id: &CityId, players: Option<usize>) -> Outcome<Forecast> {
        let view = self.games.city_view(caller, id, false).await?;
        let setup = setup_of(&view)?;
        let players = players.unwrap_or_else(|| likely_players(&setup, view.residents.len()));
        self.simulate(caller, setup, players).await
    }

    /// It changes nothing: the host may take the proposal or leave it.
    pub async fn balance(
        &self,
        caller: &Caller,
        id: &CityId,
        players: usize,
        mut allowed: Vec<RoleId>,
    ) -> Outcome<Proposal> {
        let host = &caller.signed_in()?.id;
        let view = self.games.city_view(caller, id, false).await?;
        if !view.header.you_host {
            return Err(Message::new("problem.host_only").with("host", view.header.host).into());
        }
        if !BALANCED_PLAYERS.contains(&players) {
            let (least, most) = BALANCED_PLAYERS.into_inner();
            return Err(Message::new("problem.balance_players").with("least", least).with("most", most).into());
        }
        allowed.sort();
        allowed.dedup();
        let mut setup = setup_of(&view)?;
        let question = (simulated_setup(setup.clone()), players, allowed);
        let (tried, _, allowed) = question.clone();
        let search =
            move || simulation::balance(&tried, players, &allowed, |mix| TRIAL_BUDGET.spend(mix)).map_err(first_fault);
        let slots = self.searches.answer(question, || self.limits.searches.admit(host), search).await?;
        setup.deal = Deal::List(slots.clone());
        Ok(Proposal { slots, forecast: self.simulate(caller, setup, players).await? })
    }

    pub(super) async fn simulate(&self, caller: &Caller, setup: Setup, players: usize) -> Outcome<Forecast> {
        let setup = simulated_setup(setup);
        let simulation = Simulation::new(&setup, players, BotLevel::Smart, 0).map_err(first_fault)?;
        let read = move || Ok(forecast(&FORECAST_BUDGET.spend(&simulation), players));
        self.forecasts.answer((setup, players), || self.limits.readings.admit(&caller.network), read).await
    }
}

struct Budget {
    games: u64,
    time: Duration,
}

impl Budget {
    /// Measures real time, since the server's clock may be a manual one.
    fn spend(&self, simulation: &Simulation) -> Statistics {
        let began = Instant::now();
        simulation.play((0..self.games).take_while(|&game| game == 0 || began.elapsed() < self.time))
    }
}

/// Answers by the digest of their question, the newest last. All who ask one question share one piece of work.
struct AnswerCache<T> {
    answers: Mutex<VecDeque<(String, Arc<OnceCell<T>>)>>,
    pool: BlockingPool,
}

impl<T> Default for AnswerCache<T> {
    fn default() -> Self {
        Self { answers: Mutex::default(), pool: BlockingPool::new(1, QUEUE_LENGTH) }
    }
}

impl<T: Clone + Send + 'static> AnswerCache<T> {
    /// Returns the cached answer, or runs `work`. `admit` is called only when there is work to do.
    async fn answer(
        &self,
        question: impl serde::Serialize,
        admit: impl FnOnce() -> Outcome<()>,
        work: impl FnOnce() -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let cell = self.cell(tokens::digest(&serde_json::to_string(&question).unwrap_or_default()));
        let answer = cell.get_or_try_init(|| async {
            admit()?;
            self.pool.run(work).await?
        });
        answer.await.cloned()
    }

    fn cell(&self, key: String) -> Arc<OnceCell<T>> {
        let mut answers = lock(&self.answers);
        // A question that was refused must not push an answer out.
        answers.retain(|(_, cell)| cell.initialized() || Arc::strong_count(cell) > 1);
        let known = answers.iter().position(|(other, _)| *other == key).and_then(|at| answers.remove(at));
        let cell = known.map(|(_, cell)| cell).unwrap_or_default();
        if answers.len() >= CACHED_ANSWERS {
            answers.pop_front();
        }
        answers.push_back((key, cell.clone()));
        cell
    }
}

fn setup_of(view: &CityView) -> Outcome<Setup> {
    view.lobby.as_ref().map_or_else(|| refuse("problem.already_started"), |lobby| Ok(lobby.settings.setup.clone()))
}

/// The set-up as bots play it: at any head count that the roles allow, and on no calendar.
fn simulated_setup(mut setup: Setup) -> Setup {
    setup.options.fewest_players = FEWEST_PLAYERS as u16;
    if let Some(schedule) = setup.schedule.take() {
        let length = |half| schedule.shortest_seconds(half).clamp(*PHASE_SECONDS.start(), *PHASE_SECONDS.end());
        (setup.day_seconds, setup.night_seconds) = (length(Half::Day), length(Half::Night));
    }
    setup
}

fn likely_players(setup: &Setup, residents: usize) -> usize {
    let can_play = |&players: &usize| alibi_engine::faults(setup, players).is_empty();
    let named = if let Deal::Named(id) = &setup.deal { alibi_engine::setups::find(id) } else { None };
    let usual = named.map_or(USUAL_PLAYERS, |named| named.players);
    std::iter::once(residents).chain(residents.max(usual)..=SEATS).find(can_play).unwrap_or(residents)
}

fn first_fault(faults: Vec<Fault>) -> Problem {
    faults.first().map_or_else(|| ProblemKind::ServerFault.into(), |&fault| fault.into())
}

fn forecast(statistics: &Statistics, players: usize) -> Forecast {
    let town_wins = statistics.won_by(Winner::TOWN);
    let (low, high) = statistics.interval(town_wins);
    let days = |percent| statistics.days(percent) as u32;
    let shares = statistics.percentages();
    Forecast {
        players,
        games: statistics.games as u32,
        town: shares[0].1,
        interval: ((100.0 * low).floor() as u32, (100.0 * high).ceil() as u32),
        shares,
        days: days(50),
        usual_days: (days(10), days(90)),
    }
}
