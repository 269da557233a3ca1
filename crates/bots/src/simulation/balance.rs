//! Looking for a mix that the town wins half the time.
//!
//! A mix is two numbers: how many mafia, and how many of the town have a power. More mafia hurt the town and more
//! powers help it, so each is found by halving. At a small table one power is a large step, so others are then tried in
//! its place.

use std::collections::BTreeMap;

use alibi_protocol::{Deal, Fault, RoleId, Setup, Slot, Winner};

use super::{
    bot_game::BotLevel,
    role_pool::{Candidate, RolePool},
    series::Simulation,
    statistics::Statistics,
};

/// The closest mixes are played twice more, since the first figure of the closest is likely to be a lucky one.
const FINALISTS: usize = 3;
/// Mixes that are tried with one power exchanged for another, unless one is this close to even already.
const EXCHANGES: usize = 6;
const CLOSE: f64 = 0.02;
/// How much further from even a mix may be for each power that it has, since powers make a livelier game.
const POWER_BONUS: f64 = 0.003;

/// Proposes the seats besides Citizens. Plain mafia and Citizens are always allowed. `measure` plays as many games as
/// it can afford, and is called at most 30 times.
pub fn balance(
    setup: &Setup,
    players: usize,
    allowed: &[RoleId],
    mut measure: impl FnMut(&Simulation) -> Statistics,
) -> Result<Vec<Slot>, Vec<Fault>> {
    let pool = RolePool::new(setup, players, allowed);
    let (mut tried, mut seed) = (BTreeMap::<Candidate, Statistics>::new(), 0);
    let mut play = |candidate| {
        seed += 1;
        let setup = Setup { deal: Deal::List(pool.slots(candidate)), ..setup.clone() };
        Simulation::new(&setup, players, BotLevel::Smart, seed).map(|simulation| measure(&simulation))
    };
    let mut town_leads = |mafia, powers| -> Result<bool, Vec<Fault>> {
        let candidate = Candidate { mafia, powers, skipped: None };
        let statistics = tried.remove(&candidate).map_or_else(|| play(candidate), Ok)?;
        let leads = 2 * statistics.won_by(Winner::TOWN) > statistics.games;
        tried.insert(candidate, statistics);
        Ok(leads)
    };

    // Bots can hold off nearly as many mafia as town, given powers enough, but people could not.
    let (most, usual) = ((players / 3).max(pool.fewest_mafia), |mafia| pool.most_powers(mafia).min(2 + players / 8));
    let enough = first(pool.fewest_mafia, most, |mafia| town_leads(mafia, usual(mafia)).map(|leads| !leads))?;
    first(0, pool.most_powers(enough), |powers| town_leads(enough, powers))?;
    if enough > pool.fewest_mafia {
        first(0, usual(enough - 1), |powers| town_leads(enough - 1, powers))?;
    }

    let miss = |(candidate, statistics): &(Candidate, Statistics)| {
        (statistics.share(statistics.won_by(Winner::TOWN)) - 0.5).abs() - POWER_BONUS * candidate.powers.min(8) as f64
    };
    let mut mixes: Vec<_> = tried.into_iter().collect();
    mixes.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
    if mixes.first().is_some_and(|closest| miss(closest) > CLOSE) {
        let exchanges: Vec<_> =
            mixes.iter().flat_map(|&(candidate, _)| pool.exchanges(candidate)).take(EXCHANGES).collect();
        for candidate in exchanges {
            mixes.push((candidate, play(candidate)?));
        }
        mixes.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
    }
    mixes.truncate(FINALISTS);
    for (candidate, statistics) in &mut mixes {
        *statistics = std::mem::take(statistics).plus(play(*candidate)?).plus(play(*candidate)?);
    }
    let closest = mixes.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
    Ok(closest.map(|&(candidate, _)| pool.slots(candidate)).unwrap_or_default())
}

/// A binary search for the first number at which `holds`, or else the last. `holds` has been called with the one
/// returned.
fn first<E>(mut low: usize, mut high: usize, mut holds: impl FnMut(usize) -> Result<bool, E>) -> Result<usize, E> {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle)? { high = middle } else { low = middle + 1 }
    }
    holds(low).map(|_| low)
}
