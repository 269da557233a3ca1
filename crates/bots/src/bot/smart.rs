//! One step of a smart bot.

use alibi_protocol::{Command, Phase};

use super::{
    choices::choices,
    context::{BotContext, BotInput},
    speech,
    talk::Saying,
    team,
    timing::BotStep,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Do(Command),
    /// To the city.
    Say(Saying),
    /// To the team.
    SayToTeam(Saying),
}

/// What a bot does at this step, once it has [opened its envelope](crate::envelope_command). Asked again, it adds only
/// what is new. `seed` is the bot's own.
pub fn moves(input: BotInput<'_>, step: BotStep, seed: u64) -> Vec<Move> {
    let Some(bot) = BotContext::new(input, seed) else { return Vec::new() };
    let mut moves = Vec::new();
    match bot.screen.view.clock.phase {
        Phase::Day if bot.public.may_speak(bot.me) => {
            moves.extend(speech::by_day(&bot, step).into_iter().map(Move::Say));
        }
        Phase::Night => moves.extend(team::remark(&bot, step).map(Move::SayToTeam)),
        _ => {}
    }
    for (prompt, choice) in if step == BotStep::Act { choices(&bot) } else { Vec::new() } {
        if prompt.pending.as_ref().is_none_or(|pending| pending.choice != choice) {
            moves.push(Move::Do(bot.screen.answer(bot.hand, prompt, choice, seed)));
        }
    }
    moves
}
