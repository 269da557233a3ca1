//! Simple bots. They are handed one seat's view, so they cannot know more than a person in that seat.

use alibi_view::{Aim, Choice, Command, Envelope, GameView, Hand, Prompt, Seat};
use rand::SeedableRng;

use crate::{
    ability::{Ability, Trait},
    chance::Dice,
    chronicle::Chronicle,
    instinct::Instinct,
};

/// The next thing that a bot does, or `None` once it is done with this phase. `seed` is the bot's own.
pub fn next(view: &GameView, seed: u64) -> Option<Command> {
    let hand = view.hand.as_ref().filter(|_| view.ending.is_none())?;
    let turn = view.clock.turn;
    match hand.envelope {
        Some(Envelope::Sealed) => return Some(Command::OpenEnvelope),
        Some(Envelope::Open { needs_word, .. }) => {
            return Some(Command::CloseEnvelope { play: true, word: needs_word.then(|| format!("{seed:x}")) });
        }
        None => {}
    }
    // A role that is never dealt was reached by rising, so its holder lives whatever the city thinks.
    let lives = view.alive[hand.seat.index()] || view.rulebook.role(hand.role).is_some_and(|card| !card.dealt);
    let open = hand.prompts.iter().filter(|prompt| lives && prompt.awaits(view.clock.phase) && prompt.uses != Some(0));
    let mut acts = open.filter_map(|prompt| {
        Some(Command::Act { turn, role: hand.role, ability: prompt.ability, choice: choose(view, hand, prompt, seed)? })
    });
    acts.next().or_else(|| (hand.ready == Some(false)).then_some(Command::Ready { turn, ready: true }))
}

fn choose(view: &GameView, hand: &Hand, prompt: &Prompt, seed: u64) -> Option<Choice> {
    let ability = Ability::find(prompt.ability)?;
    if prompt.aim == Aim::Button {
        let has_news = prompt.about.is_some() || view.alive.contains(&false);
        return has_news.then(|| Choice::Targets(Vec::new()));
    }
    let team = hand.team.as_deref();
    // Teammates cannot see each other's votes, so they agree by throwing the same dice.
    let shared = team.filter(|team| team.len() > 1 && ability.is(Trait::SparesTeam));
    let seed = shared.map_or(seed, |team| team.iter().fold(0, |sum: u64, seat| sum.rotate_left(9) ^ u64::from(seat.0)));
    let mut dice = Dice::seed_from_u64(seed);
    dice.set_stream(view.clock.turn.0.into());

    let chronicle = Chronicle::read(&view.rulebook, view.alive.len(), &view.feed);
    let living: Vec<Seat> = prompt.targets.iter().copied().filter(|seat| view.alive[seat.index()]).collect();
    Instinct::new(hand.seat, team, &view.feed, &chronicle).pick(ability.lean, &living, &mut dice).map(Choice::from)
}
