//! One step of a smart bot.

use alibi_protocol::{Command, Phase};

use super::{
    choices::choose,
    mind::{BotInput, Mind},
    pace::BotStep,
    speech,
    talk::Saying,
    team,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Do(Command),
    /// To the city.
    Say(Saying),
    /// To the team.
    SayToTeam(Saying),
}

/// What a bot that has [settled in](crate::envelope_command) does at this step. Asked again, it adds only what is new. `seed`
/// is its own.
pub fn moves(input: BotInput<'_>, step: BotStep, seed: u64) -> Vec<Move> {
    let Some(mind) = Mind::new(input, seed) else { return Vec::new() };
    let mut moves = Vec::new();
    match mind.screen.view.clock.phase {
        Phase::Day if mind.public.alive[mind.me.index()] => {
            moves.extend(speech::by_day(&mind, step).into_iter().map(Move::Say));
        }
        Phase::Night => moves.extend(team::whisper(&mind, step).map(Move::SayToTeam)),
        _ => {}
    }
    for prompt in mind.screen.prompts().filter(|_| step == BotStep::Act) {
        let is_new = |choice: &_| prompt.pending.as_ref().is_none_or(|pending| pending.choice != *choice);
        let choice = choose(&mind, prompt).filter(is_new);
        moves.extend(choice.map(|choice| Move::Do(mind.screen.answer(mind.hand, prompt, choice, seed))));
    }
    moves
}
