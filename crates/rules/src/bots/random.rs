//! Bots that know nothing, for simulations to measure against.

use alibi_view::{Aim, Choice, Command, GameView, Hand, Prompt, Seat, Trigger};
use rand::RngExt;

use super::{Luck, Question, is_timely, living_hand};

/// The textbook model: all vote for one living resident, the mafia agree on one of the town, and that is all.
/// `shared` is the same for every seat.
pub(crate) fn textbook(view: &GameView, shared: u64) -> impl Iterator<Item = Command> {
    acts(view, move |hand, prompt| match (prompt.may_abstain, prompt.trigger) {
        (true, Trigger::Dusk) => {
            // Where one may not vote for oneself, the one who is drawn lets the others decide.
            draw(view, shared, Question::Vote, |_| true)
                .filter(|target| prompt.targets.contains(target))
                .map(Choice::from)
        }
        (true, _) => victim(view, hand, shared),
        (false, _) => None,
    })
}

/// Each seat draws its own target for its vote and for each ability that a dusk or dawn awaits. The mafia still agree
/// on a victim, or they would hardly ever kill.
pub(crate) fn per_seat(view: &GameView, shared: u64, own: u64) -> impl Iterator<Item = Command> {
    acts(view, move |hand, prompt| {
        let question = match (prompt.may_abstain, prompt.trigger) {
            _ if prompt.aim == Aim::Button => return Some(Choice::Targets(Vec::new())),
            (true, Trigger::Dusk) => Question::Vote,
            (true, _) => return victim(view, hand, shared),
            (false, _) => Question::Aim,
        };
        draw(view, own, question, |seat| seat != hand.seat && prompt.targets.contains(&seat)).map(Choice::from)
    })
}

fn acts(view: &GameView, choose: impl Fn(&Hand, &Prompt) -> Option<Choice>) -> impl Iterator<Item = Command> {
    let prompts = living_hand(view).into_iter().flat_map(|hand| hand.prompts.iter().map(move |prompt| (hand, prompt)));
    let phase = view.clock.phase;
    prompts
        .filter(move |(_, prompt)| is_timely(prompt.trigger, phase) && prompt.awaits(phase) && prompt.uses != Some(0))
        .filter_map(move |(hand, prompt)| {
            let choice = choose(hand, prompt)?;
            Some(Command::Act { turn: view.clock.turn, role: hand.role, ability: prompt.ability, choice })
        })
}

fn victim(view: &GameView, hand: &Hand, shared: u64) -> Option<Choice> {
    let team = hand.team.as_deref().unwrap_or_default();
    draw(view, shared, Question::Kill, |seat| seat != hand.seat && !team.contains(&seat)).map(Choice::from)
}

/// One of the living who pass `fits`, each as likely as any other.
fn draw(view: &GameView, seed: u64, question: Question, fits: impl Fn(Seat) -> bool) -> Option<Seat> {
    let among = || Seat::all(view.alive.len()).filter(|&seat| view.alive[seat.index()] && fits(seat));
    let count = Some(among().count()).filter(|&count| count > 0)?;
    among().nth(Luck::new(seed, view.clock.turn).dice(question, Seat(0)).random_range(0..count))
}
