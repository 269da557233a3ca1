//! Whom a bot has doused or charmed, as its own results tell it.

use alibi_engine::{
    catalogue::{Attack, Effect, Passive, Question},
    results::{ResultKind, TARGETS},
};
use alibi_protocol::Turn;

use super::context::BotContext;

/// By seat, the dawn at which it last marked them, while that mark lasts.
pub(super) fn last_marked(bot: &BotContext<'_>) -> Vec<Option<Turn>> {
    let (mut marked, burnt) = (vec![None; bot.public.alive.len()], last_fire(bot));
    let errands = bot.screen.results().filter(|entry| ResultKind::of(entry).question == Some(Question::Done));
    for entry in errands.filter(|entry| Some(entry.turn) >= burnt) {
        entry.seats(TARGETS).into_iter().for_each(|seat| marked[seat.index()] = Some(entry.turn));
    }
    marked
}

/// The dawn after it last set fire, which uses up every mark. No result tells of that, so it goes by the nights on
/// which it could act and got none. One who can do both in a night sets fire every night.
fn last_fire(bot: &BotContext<'_>) -> Option<Turn> {
    bot.role.can(|ability| ability.has(Effect::Attack(Attack::Doused))).then_some(())?;
    let modifiers = bot.role.modifiers(&bot.hand.params);
    let could_act = |dawn: &Turn| modifiers.allow_night(Turn(dawn.0.saturating_sub(1)).number());
    let was_busy = |dawn: Turn| bot.role.has(Passive::OneAction) && bot.screen.results().any(|it| it.turn == dawn);
    bot.public.evidence.dawns_until(bot.public.turn).filter(could_act).find(|&dawn| !was_busy(dawn))
}
