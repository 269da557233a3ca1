//! Whom a hostile bot wants dead, and how a team agrees on one victim.

use alibi_protocol::{Choice, Prompt, Seat};

use super::{
    belief::Belief,
    context::{BotContext, claim_value},
    rng::{Topic, TurnRng, best},
    talk::{Remark, Saying},
    targeting::guards,
    timing::BotStep,
};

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
        let worth = if shunned && claim_value(public, seat) >= 2.0 { -1.0 } else { bot.value_of(seat) };
        let threat = if fears_rivals { 3.0 * belief.chance(seat) } else { (1.0 - belief.chance(seat)) * (1.0 + worth) };
        threat + 0.5 * bot.rng.draw(Topic::Kill, seat)
    };
    best(among.filter(|&seat| public.alive[seat.index()] && !bot.is_ally(seat)), score)
}

/// Whether other killers may by now be a third of those whom it has to outlive.
fn fears_rivals(bot: &BotContext<'_>) -> bool {
    let public = bot.public;
    let is_gone = |seat: Seat| !public.alive[seat.index()] && public.known[seat.index()] == Some(true);
    let rivals = || {
        let counted = public.seats().filter(|&seat| bot.is_ally(seat) || is_gone(seat)).count();
        (public.expected_hostile() as usize).saturating_sub(counted)
    };
    public.evidence.seats.has_rivals && 3 * rivals() >= public.living().count() - bot.living_allies()
}

/// It is closed on a night with no kill.
fn kill_prompt<'a>(bot: &BotContext<'a>) -> Option<&'a Prompt> {
    let kill = bot.public.catalogue().kill()?.id;
    bot.screen.prompts().find(|prompt| prompt.ability == kill)
}

fn is_fair(bot: &BotContext<'_>, seat: Seat) -> bool {
    bot.public.alive[seat.index()] && !bot.is_ally(seat)
}

/// What most of the people in the team have picked.
fn people_picked(bot: &BotContext<'_>, prompt: &Prompt) -> Option<Choice> {
    let picks = prompt.picks.iter().filter(|pick| bot.public.humans.contains(&pick.seat)).map(|pick| &pick.choice);
    let picks: Vec<&Choice> = picks.filter(|choice| choice.target().is_none_or(|it| is_fair(bot, it))).collect();
    picks.iter().max_by_key(|&pick| picks.iter().filter(|&other| other == pick).count()).map(|&pick| pick.clone())
}

/// What the team has settled on: what a person in it has picked, or else the latest proposal in its chat.
pub(super) fn plan(bot: &BotContext<'_>) -> Option<Choice> {
    let proposed = |remark: &Remark| if let Saying::Plan(seat) = remark.saying { Some(seat) } else { None };
    let proposal = || since_dawn(bot).filter_map(proposed).find(|&seat| is_fair(bot, seat)).map(Choice::from);
    people_picked(bot, kill_prompt(bot)?).or_else(proposal)
}

/// A second victim. Every member works out the same one from the first, so it takes no more talk.
pub(super) fn second_plan(bot: &BotContext<'_>, prompt: &Prompt) -> Option<Choice> {
    people_picked(bot, prompt).or_else(|| {
        let (public, first) = (bot.public, plan(bot)?.target()?);
        let (belief, rng) = (Belief::new(public, &[], None), TurnRng::new(u64::from(first.0) << 48, public.turn));
        let worth = |seat| (1.0 - belief.chance(seat)) * (1.0 + claim_value(public, seat));
        let among = prompt.targets.iter().copied().filter(|&seat| seat != first && is_fair(bot, seat));
        best(among, |seat| worth(seat) + 0.5 * rng.draw(Topic::Kill, seat)).map(Choice::from)
    })
}

/// The rules pick a carrier well enough, until a member has been found out, and so is likely to be blocked or followed.
pub(super) fn carrier(bot: &BotContext<'_>, prompt: &Prompt) -> Option<Seat> {
    let is_exposed = |seat: &Seat| bot.public.exposer_of(*seat).is_some();
    let is_left_to_bots = prompt.picks.iter().all(|pick| !bot.public.humans.contains(&pick.seat));
    (is_left_to_bots && prompt.targets.iter().any(is_exposed)).then_some(())?;
    prompt.targets.iter().copied().find(|seat| !is_exposed(seat))
}

/// The team's chat, the latest line first.
fn since_dawn<'a>(bot: &BotContext<'a>) -> impl Iterator<Item = &'a Remark> {
    bot.team_chat.unwrap_or_default().iter().rev().take_while(|remark| remark.turn.next() >= bot.public.turn)
}

/// The first to wake proposes a victim, and one other seconds it. A person's pick is seconded too.
pub(super) fn remark(bot: &BotContext<'_>, step: BotStep) -> Option<Saying> {
    bot.team_chat.filter(|_| bot.role.is_in_team() && bot.role.is_hostile())?;
    kill_prompt(bot)?;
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
