//! Bots that know nothing, for simulations to measure against.

use alibi_engine::{Catalogue, clues::attacks_alone};
use alibi_protocol::{Aim, Choice, Command, GameView, Hand, Prompt, Seat, Stage};
use rand::RngExt;

use super::{
    rng::{Topic, TurnRng, best},
    screen::BotScreen,
};

/// Turns for each seat, after which a game is taken to be deadlocked.
const DEADLOCK_TURNS_PER_SEAT: usize = 10;

/// A bot's own seed, and one that is the same for every seat.
#[derive(Clone, Copy)]
pub(crate) struct Seeds {
    pub own: u64,
    pub shared: u64,
}

/// The textbook model: all vote for one living resident, the mafia agree on one of the others, a lone killer draws one
/// too, and that is all.
pub(crate) fn textbook(catalogue: &Catalogue, screen: &BotScreen, seeds: Seeds) -> impl Iterator<Item = Command> {
    let view = &screen.view;
    acts(screen, seeds, move |hand, prompt| {
        if prompt.group {
            return team_victim(catalogue, view, hand, prompt, seeds.shared);
        }
        if prompt.ability == catalogue.vote().id {
            return common_vote(view, prompt, seeds);
        }
        let role = catalogue.role(hand.role);
        let kills = role.is_hostile() && !role.is_in_team() && role.ability(prompt.ability).is_some_and(attacks_alone);
        kills.then(|| victim(view, hand, prompt, seeds.own, None).map(Choice::from))?
    })
}

/// Each seat draws its own targets for its vote and for each ability that a dusk or dawn awaits. The mafia still agree
/// on a victim, or they would hardly ever kill.
pub(crate) fn per_seat(catalogue: &Catalogue, screen: &BotScreen, seeds: Seeds) -> impl Iterator<Item = Command> {
    let view = &screen.view;
    acts(screen, seeds, move |hand, prompt| {
        let other = |topic, but: Option<Seat>| {
            draw(view, seeds.own, topic, |seat| {
                seat != hand.seat && Some(seat) != but && prompt.targets.contains(&seat)
            })
        };
        match prompt.aim {
            Aim::Button => Some(Choice::Targets(Vec::new())),
            Aim::Two => {
                let first = other(Topic::Aim, None)?;
                Some(Choice::Targets(vec![first, other(Topic::Invent, Some(first))?]))
            }
            _ if prompt.group => team_victim(catalogue, view, hand, prompt, seeds.shared),
            _ if prompt.ability != catalogue.vote().id => other(Topic::Aim, None).map(Choice::from),
            // The last two would vote for each other for ever.
            _ if usize::from(view.clock.turn.0) > DEADLOCK_TURNS_PER_SEAT * view.alive.len() => {
                common_vote(view, prompt, seeds)
            }
            _ => other(Topic::Vote, None).map(Choice::from),
        }
    })
}

fn acts(
    screen: &BotScreen,
    seeds: Seeds,
    choose: impl Fn(&Hand, &Prompt) -> Option<Choice>,
) -> impl Iterator<Item = Command> {
    screen.prompts().filter(|prompt| prompt.awaits(screen.view.clock.phase)).filter_map(move |prompt| {
        let hand = screen.view.hand.as_ref()?;
        Some(screen.answer(hand, prompt, choose(hand, prompt)?, seeds.own))
    })
}

/// Where one may not vote for oneself, the one who is drawn lets the others decide. All convict an accused.
fn common_vote(view: &GameView, prompt: &Prompt, seeds: Seeds) -> Option<Choice> {
    if view.clock.stage != Stage::Open {
        let rng = TurnRng::new(seeds.shared, view.clock.turn);
        return best(prompt.targets.iter().copied(), |seat| rng.draw(Topic::Vote, seat)).map(Choice::from);
    }
    draw(view, seeds.shared, Topic::Vote, |_| true).filter(|target| prompt.targets.contains(target)).map(Choice::from)
}

/// A second kill takes another than the first.
fn team_victim(catalogue: &Catalogue, view: &GameView, hand: &Hand, prompt: &Prompt, seed: u64) -> Option<Choice> {
    let first = victim(view, hand, prompt, seed, None);
    let is_first = catalogue.kill().is_some_and(|kill| kill.id == prompt.ability);
    if is_first { first } else { victim(view, hand, prompt, !seed, first) }.map(Choice::from)
}

fn victim(view: &GameView, hand: &Hand, prompt: &Prompt, seed: u64, but: Option<Seat>) -> Option<Seat> {
    let team = hand.team.as_deref().unwrap_or_default();
    let is_fair = |seat| seat != hand.seat && !team.contains(&seat) && prompt.targets.binary_search(&seat).is_ok();
    draw(view, seed, Topic::Kill, |seat| is_fair(seat) && Some(seat) != but)
}

/// One of the living who pass `fits`, each as likely as any other.
fn draw(view: &GameView, seed: u64, topic: Topic, fits: impl Fn(Seat) -> bool) -> Option<Seat> {
    let among = || Seat::all(view.alive.len()).filter(|&seat| view.alive[seat.index()] && fits(seat));
    let count = Some(among().count()).filter(|&count| count > 0)?;
    among().nth(TurnRng::new(seed, view.clock.turn).generator(topic, Seat(0)).random_range(0..count))
}
