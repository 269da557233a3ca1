//! When a smart bot uses an ability that names nobody.

use alibi_engine::catalogue::Passive;
use alibi_protocol::{Goal, Prompt};

use super::{
    context::{BotContext, SURE},
    marks,
    rng::Topic,
    targeting::{Button, Targeting},
};

/// Marks that are worth a night without a new one.
const ENOUGH_TO_BURN: usize = 3;

pub(super) fn presses(bot: &BotContext<'_>, prompt: &Prompt, button: Button) -> bool {
    let public = bot.public;
    let living = public.living().count();
    match button {
        Button::Ignite => ignites(bot),
        Button::Rescue => prompt.about.is_some_and(|seat| {
            let is_needed = bot.is_ally(seat) || bot.quarry() == Some(seat);
            is_needed || (!bot.opposes_town() && bot.belief().chance(seat) < SURE)
        }),
        // Scarce nights are spread over those that the game may yet last, unless the killers have cause to come.
        Button::Hide => {
            let share = prompt.uses.map_or(0.7, |uses| 2.0 * uses as f32 / living as f32);
            bot.stands_out() || bot.rng.draw(Topic::Aim, bot.me) < share
        }
        Button::Unmask => unmasks(bot),
        // A scarce report waits until it has enough to tell.
        Button::Report => {
            let unknown_dead = public.seats().filter(|&seat| !public.alive[seat.index()] && !bot.belief().knows(seat));
            unknown_dead.count() >= if prompt.uses == Some(1) && living > 6 { 2 } else { 1 }
        }
        Button::Listen => true,
    }
}

/// It waits for a fire that is worth a night, unless it may not live to see another, or has nobody more to mark.
fn ignites(bot: &BotContext<'_>) -> bool {
    let (public, marked) = (bot.public, marks::last_marked(bot));
    let doused = public.living().filter(|seat| marked[seat.index()].is_some()).count();
    let is_mark = |prompt: &Prompt| bot.role.ability(prompt.ability).map(Targeting::of) == Some(Targeting::Mark);
    let cannot_wait = public.exposer_of(bot.me).is_some() || !bot.screen.prompts().any(is_mark);
    let others = public.living().count() - bot.living_allies();
    let is_worth_it = doused >= ENOUGH_TO_BURN || 3 * doused >= others || cannot_wait || public.is_deadlocked();
    !bot.role.has(Passive::OneAction) || (doused > 0 && is_worth_it)
}

/// Showing its role draws the killers. So it waits until that saves its neck, exposes a liar or may decide a vote.
fn unmasks(bot: &BotContext<'_>) -> bool {
    let public = bot.public;
    let living = public.living().count();
    if bot.role.is_hostile() {
        return 2 * (bot.living_allies() + 1) > living;
    }
    let is_impersonated = public.claimants(bot.role.id).any(|seat| seat != bot.me && !bot.belief().knows(seat));
    let is_close = living as f32 <= 2.0 * public.hostile_left() + 3.0;
    let is_in_danger = public.is_cornered(bot.me) || public.exposer_of(bot.me).is_some();
    bot.role.goal != Goal::Lynched
        && (is_in_danger || (bot.role.goal == Goal::Survive && (is_close || is_impersonated)))
}
