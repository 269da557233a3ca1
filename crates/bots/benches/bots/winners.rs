//! Whether those who won a game had met their goals, worked out apart from the engine's own check.

use alibi_engine::{State, history::PublicHistory};
use alibi_protocol::*;

/// Days and nights with no death that make a stalemate.
const STALEMATE_TURNS: u16 = 6;

pub fn check_winners(number: u64, state: &State, ending: &Ending) {
    let (winner, options) = (ending.winner.unwrap(), state.options());
    let history = PublicHistory::read(state.config().players, state.news());
    let lynched: Vec<Seat> = state.clock().turn.so_far().filter_map(|turn| history.lynched(turn)).collect();
    let living: Vec<Seat> = state.seats().filter(|&seat| state.resident(seat).alive).collect();
    let divided = state.lovers().filter(|&[one, other]| {
        state.publicly_alive(one) && state.publicly_alive(other) && state.role(one).faction != state.role(other).faction
    });
    let has_charmed_all = |seat| living.iter().all(|&other| other == seat || state.resident(other).status.charmed);
    let lone = state.catalogue().roles().iter().find(|it| it.faction == Faction::LONER && winner == it.id.into());
    let leads = |seat: &Seat| match state.role(*seat) {
        _ if winner == Winner::LOVERS => divided.is_some_and(|pair| pair.contains(seat)),
        role if role.faction != Faction::LONER => winner == role.faction.into(),
        role if role.goal == Goal::CharmAll && lone.is_some_and(|it| it.goal == role.goal) => {
            living.contains(seat) && has_charmed_all(*seat)
        }
        role if winner != role.id.into() => false,
        role if role.goal == Goal::Lynched => lynched.contains(seat),
        _ => living.contains(seat),
    };
    let (own, others): (Vec<Seat>, Vec<Seat>) = living.iter().partition(|seat| leads(seat));
    let rivals: Vec<Seat> = others.iter().copied().filter(|&seat| state.role(seat).is_hostile()).collect();
    let short = usize::from(options.mafia_wins == MafiaWins::OneShort);
    let last_death = history.checkpoints.iter().rfind(|it| !it.died.is_empty()).map_or(0, |it| it.when.turn.0);
    let is_voteless =
        state.seats().all(|it| !state.resident(it).alive || state.role(it).votes == alibi_protocol::Votes::None);
    let is_stalemate = (options.stalemate || is_voteless) && state.clock().turn.0 >= last_death + STALEMATE_TURNS;
    let is_one_mafioso = matches!(rivals[..], [last] if state.role(last).faction == Faction::MAFIA);
    let earned = match (winner, lone.map(|role| role.goal)) {
        (Winner::DRAW, _) => living.is_empty() || (living.len(), rivals.len()) == (2, 2) || is_stalemate,
        (Winner::LOVERS, _) => own.len() == 2 && others.is_empty(),
        (_, Some(Goal::Lynched)) => options.jester_ends && state.seats().any(|seat| leads(&seat)),
        (_, Some(Goal::CharmAll)) => !own.is_empty(),
        _ if divided.is_some() => false,
        (_, Some(goal)) => goal == Goal::LastStanding && own.len() == 1 && others.len() <= 1,
        (Winner::TOWN, _) => {
            !living.is_empty() && (rivals.is_empty() || (options.town_wins == TownWins::One && is_one_mafioso))
        }
        _ => rivals.is_empty() && own.len() + short >= others.len(),
    };
    assert!(earned, "game {number}: {winner} won with {own:?} against {others:?}");

    for seat in state.seats() {
        let status = state.resident(seat).status;
        let is_earned = lynched.contains(&seat) || status.quarry.is_some_and(|quarry| lynched.contains(&quarry));
        assert!(!status.won || is_earned, "game {number}: {seat:?} won by a lynch that never was");
        let wins_beside = match state.role(seat).goal {
            Goal::Lynched if lynched.contains(&seat) => true,
            Goal::StayAlive if living.contains(&seat) => true,
            Goal::TownLoses if living.contains(&seat) => ![Winner::TOWN, Winner::DRAW].contains(&winner),
            _ => false,
        };
        let wins = leads(&seat) || wins_beside || status.won;
        assert_eq!(ending.winners.contains(&seat), wins, "game {number}: {seat:?} among {:?}", ending.winners);
        assert_eq!(ending.fates[seat.index()].won, wins, "game {number}: the fate of {seat:?}");
    }
}
