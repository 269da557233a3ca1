//! A bot's spare picks in a night in one room. It hands in its actions as in any other city.

use alibi_protocol::{Command, GameView, Meaning};
use rand::seq::IndexedRandom;

use super::rng::{Topic, TurnRng};

/// It names anybody, so that the points for the best guesses go to people.
pub fn spare_picks(view: &GameView, seed: u64) -> Vec<Command> {
    let Some((seat, night)) = view.hand.as_ref().and_then(|hand| Some((hand.seat, hand.night.as_ref()?))) else {
        return Vec::new();
    };
    let (clock, mut rng) = (view.clock, TurnRng::new(seed, view.clock.turn).generator(Topic::Suspect, seat));
    let open = (0..).zip(&night.secrets.questions).zip(&night.made);
    open.filter(|&((_, question), &made)| question.meaning == Meaning::Suspect && !made)
        .map(|((number, question), _)| Command::Pick {
            turn: clock.turn,
            phase: clock.phase,
            number,
            target: question.targets.choose(&mut rng).copied(),
        })
        .collect()
}
