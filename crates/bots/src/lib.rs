//! Everything that plays Alibi without a person: the bots, simulations among them, and scenario files.
//!
//! A bot is handed a [`BotInput`], which holds what its seat's screen shows and what that seat has heard. It never
//! gets the game, so it cannot know more than a person in its place. `docs/bots.md` describes how it plays.

mod bot;
pub mod scenario;
pub mod simulation;

pub use self::bot::{
    BotInput, BotScreen, BotStep, Move, PublicKnowledge, Reason, Remark, Saying, envelope_command, investigates,
    keep_cover, moves, spare_picks, word,
};
