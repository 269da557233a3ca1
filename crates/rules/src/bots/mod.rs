//! Bots. They are handed one seat's view and what that seat has heard, never the game, so they cannot know more than
//! a person in that seat. `docs/bots.md` describes how they play.

mod belief;
mod pace;
pub(crate) mod random;
mod smart;
mod speech;
mod square;
mod talk;

use alibi_view::{Command, Envelope, GameView, Hand, Phase, Seat, Trigger, Turn};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::{
    pace::Step,
    smart::moves,
    square::Square,
    talk::{Reason, Remark, Saying, informs},
};

/// All that a smart bot knows.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub view: &'a GameView,
    pub square: &'a Square,
    /// What was said in the team's chat, for one who can read it.
    pub huddle: Option<&'a [Remark]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Do(Command),
    /// To the city.
    Say(Saying),
    /// To the team.
    Whisper(Saying),
}

/// The word with which a bot opens its team's chat.
pub fn word(seed: u64) -> String {
    format!("{seed:x}")
}

/// The next step in opening an envelope and playing as its role. With covers off the screen shows that role anyway.
pub fn envelope(view: &GameView, seed: u64) -> Option<Command> {
    Some(match view.hand.as_ref()?.envelope.filter(|_| view.rulebook.options.covers)? {
        Envelope::Sealed => Command::OpenEnvelope,
        Envelope::Open { needs_word, .. } => {
            Command::CloseEnvelope { play: true, word: needs_word.then(|| word(seed)) }
        }
    })
}

/// Whether a bot answers a prompt in this phase. It hands nothing in early.
pub(crate) fn is_timely(trigger: Trigger, phase: Phase) -> bool {
    match trigger {
        Trigger::Dusk | Trigger::AtOnce | Trigger::Timer | Trigger::TimerThenDawn => phase == Phase::Day,
        Trigger::Dawn => phase == Phase::Night,
        Trigger::Window => phase == Phase::Window,
        Trigger::Both => true,
        Trigger::None => false,
    }
}

/// The hand of a resident who still plays.
fn living_hand(view: &GameView) -> Option<&Hand> {
    // A role that is never dealt was reached by rising, so its holder lives whatever the city thinks.
    let risen = |hand: &Hand| view.rulebook.role(hand.role).is_some_and(|card| !card.dealt);
    view.hand.as_ref().filter(|hand| view.ending.is_none() && (view.alive[hand.seat.index()] || risen(hand)))
}

/// A bot's dice for one turn. A question always gets the same answer, so a bot that looks twice does not dither.
#[derive(Clone, Copy)]
struct Luck(u64);

#[derive(Clone, Copy)]
enum Question {
    Vote,
    Kill,
    Aim,
    Speak,
    Bluff,
    Story,
    Pause,
}

impl Luck {
    fn new(seed: u64, turn: Turn) -> Self {
        Self(seed ^ u64::from(turn.0) << 32)
    }

    fn dice(self, question: Question, about: Seat) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0 ^ (question as u64) << 16 ^ u64::from(about.0))
    }

    /// From 0 up to 1.
    fn draw(self, question: Question, about: Seat) -> f32 {
        self.dice(question, about).random()
    }
}

/// The seat with the highest score.
fn best(among: impl IntoIterator<Item = Seat>, score: impl Fn(Seat) -> f32) -> Option<Seat> {
    among.into_iter().map(|seat| (seat, score(seat))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, _)| seat)
}
