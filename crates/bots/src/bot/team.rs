//! Whom a hostile bot wants dead, and how a team agrees on one victim.

use alibi_protocol::{Choice, RoleId, Seat};

use super::{
    belief::Belief,
    context::BotContext,
    public::PublicKnowledge,
    rng::{Topic, best},
    talk::{Remark, Saying},
    targeting::{guards, investigates},
    timing::BotStep,
};

/// What a resident's claim makes them worth to the town.
pub(super) fn claim_value(public: &PublicKnowledge, seat: Seat) -> f32 {
    match public.claim(seat) {
        Some(role) if investigates(role) => 2.0,
        Some(role) if guards(role) => 1.5,
        Some(role) if role.id != RoleId::CITIZEN => 0.5,
        _ => 0.0,
    }
}

/// The resident among these whom it most wants dead. The choice is partly random, so that nobody can tell whom to
/// guard.
pub(super) fn victim(bot: &BotContext<'_>, among: impl Iterator<Item = Seat>) -> Option<Seat> {
    let (public, belief) = (bot.public, Belief::new(bot.public, &[], None));
    let guarded = public.catalogue().roles().iter().any(guards);
    let last_plan = bot.team_chat.unwrap_or_default().iter().rev().find(|remark| remark.turn < public.turn);
    let fears_rivals = fears_rivals(bot);
    let score = |seat: Seat| {
        let survived = last_plan.is_some_and(|remark| remark.saying == Saying::Plan(seat));
        let shunned = guarded && (survived || bot.rng.draw(Topic::Bluff, seat) < 0.5);
        let worth = if shunned && claim_value(public, seat) >= 2.0 { -1.0 } else { claim_value(public, seat) };
        let threat = if fears_rivals { 3.0 * belief.chance(seat) } else { (1.0 - belief.chance(seat)) * (1.0 + worth) };
        threat + 0.5 * bot.rng.draw(Topic::Kill, seat)
    };
    best(among.filter(|&seat| public.alive[seat.index()] && !bot.is_ally(seat)), score)
}

/// Whether other killers may by now be a third of those whom it has to outlive.
fn fears_rivals(bot: &BotContext<'_>) -> bool {
    let public = bot.public;
    let is_gone = |seat: Seat| !public.alive[seat.index()] && public.known[seat.index()] == Some(true);
    let rivals = || public.hostile.saturating_sub(public.seats().filter(|&it| bot.is_ally(it) || is_gone(it)).count());
    public.has_rivals && 3 * rivals() >= public.living().count() - bot.living_allies()
}

/// What the team has settled on: what a person in it has picked, or else the latest proposal in its chat.
pub(super) fn plan(bot: &BotContext<'_>) -> Option<Choice> {
    let is_fair = |seat: Seat| bot.public.alive[seat.index()] && !bot.is_ally(seat);
    let picks = bot.screen.prompts().flat_map(|prompt| &prompt.picks);
    let picks = picks.filter(|pick| bot.public.humans.contains(&pick.seat) && pick.choice.target().is_none_or(is_fair));
    let picks: Vec<&Choice> = picks.map(|pick| &pick.choice).collect();
    let commonest = picks.iter().max_by_key(|&pick| picks.iter().filter(|&other| other == pick).count());
    let proposed = |remark: &Remark| if let Saying::Plan(seat) = remark.saying { Some(seat) } else { None };
    let proposal = || since_dawn(bot).filter_map(proposed).find(|&seat| is_fair(seat)).map(Choice::from);
    commonest.map(|&pick| pick.clone()).or_else(proposal)
}

/// The team's chat, the latest line first.
fn since_dawn<'a>(bot: &BotContext<'a>) -> impl Iterator<Item = &'a Remark> {
    bot.team_chat.unwrap_or_default().iter().rev().take_while(|remark| remark.turn.next() >= bot.public.turn)
}

/// The first to wake proposes a victim, and one other seconds it. A person's pick is seconded too.
pub(super) fn remark(bot: &BotContext<'_>, step: BotStep) -> Option<Saying> {
    bot.team_chat.filter(|_| bot.role.is_in_team() && bot.role.is_hostile())?;
    let Some(plan) = plan(bot) else {
        // One who has no team list might name a teammate, and so waits for the others.
        let speaks = bot.hand.team.is_some() || step == BotStep::Act;
        return speaks.then(|| victim(bot, bot.public.living()))?.map(Saying::Plan);
    };
    let plan = plan.target()?;
    let is_settled = since_dawn(bot).next().is_some_and(|last| {
        last.saying == Saying::Agree(plan) || (last.saying == Saying::Plan(plan) && last.seat == bot.me)
    });
    (!is_settled).then_some(Saying::Agree(plan))
}
