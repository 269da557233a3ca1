//! Whom a hostile bot wants dead, and how a team agrees on one victim.

use alibi_protocol::{Choice, RoleId, Seat};

use super::{
    belief::Belief,
    luck::{Topic, best},
    mind::Mind,
    pace::BotStep,
    public::PublicKnowledge,
    talk::{Remark, Saying},
    targeting::{guards, investigates},
};

/// What a resident's claim makes them worth to the town.
pub(super) fn standing(public: &PublicKnowledge, seat: Seat) -> f32 {
    match public.claim(seat) {
        Some(role) if investigates(role) => 2.0,
        Some(role) if guards(role) => 1.5,
        Some(role) if role.id != RoleId::CITIZEN => 0.5,
        _ => 0.0,
    }
}

/// Its worst enemy among these. Its own dice have a say, so nobody else can tell whom to guard.
pub(super) fn victim(mind: &Mind<'_>, among: impl Iterator<Item = Seat>) -> Option<Seat> {
    let (public, belief) = (mind.public, Belief::new(mind.public, &[], None));
    let guarded = public.catalogue().roles().iter().any(guards);
    let last_plan = mind.team_chat.unwrap_or_default().iter().rev().find(|remark| remark.turn < public.turn);
    let fears_rivals = fears_rivals(mind);
    let score = |seat: Seat| {
        let survived = last_plan.is_some_and(|remark| remark.saying == Saying::Plan(seat));
        let shunned = guarded && (survived || mind.luck.draw(Topic::Bluff, seat) < 0.5);
        let worth = if shunned && standing(public, seat) >= 2.0 { -1.0 } else { standing(public, seat) };
        let threat = if fears_rivals { 3.0 * belief.chance(seat) } else { (1.0 - belief.chance(seat)) * (1.0 + worth) };
        threat + 0.5 * mind.luck.draw(Topic::Kill, seat)
    };
    best(among.filter(|&seat| public.alive[seat.index()] && !mind.is_ally(seat)), score)
}

/// Whether other killers may by now be a third of those whom it has to outlive.
fn fears_rivals(mind: &Mind<'_>) -> bool {
    let public = mind.public;
    let is_gone = |seat: Seat| !public.alive[seat.index()] && public.known[seat.index()] == Some(true);
    let rivals = || public.hostile.saturating_sub(public.seats().filter(|&it| mind.is_ally(it) || is_gone(it)).count());
    public.has_rivals && 3 * rivals() >= public.living().count() - mind.living_allies()
}

/// What the team has settled on: what a person in it has picked, or else the latest proposal in its chat.
pub(super) fn plan(mind: &Mind<'_>) -> Option<Choice> {
    let is_fair = |seat: Seat| mind.public.alive[seat.index()] && !mind.is_ally(seat);
    let picks = mind.screen.prompts().flat_map(|prompt| &prompt.picks);
    let picks =
        picks.filter(|pick| mind.public.people.contains(&pick.seat) && pick.choice.target().is_none_or(is_fair));
    let picks: Vec<&Choice> = picks.map(|pick| &pick.choice).collect();
    let commonest = picks.iter().max_by_key(|&pick| picks.iter().filter(|&other| other == pick).count());
    let proposed = |remark: &Remark| if let Saying::Plan(seat) = remark.saying { Some(seat) } else { None };
    let proposal = || since_dawn(mind).filter_map(proposed).find(|&seat| is_fair(seat)).map(Choice::from);
    commonest.map(|&pick| pick.clone()).or_else(proposal)
}

/// The team's chat, the latest line first.
fn since_dawn<'a>(mind: &Mind<'a>) -> impl Iterator<Item = &'a Remark> {
    mind.team_chat.unwrap_or_default().iter().rev().take_while(|remark| remark.turn.next() >= mind.public.turn)
}

/// The first to wake proposes a victim, and one other seconds it. A person's pick is seconded too.
pub(super) fn whisper(mind: &Mind<'_>, step: BotStep) -> Option<Saying> {
    mind.team_chat.filter(|_| mind.role.is_in_team() && mind.role.is_hostile())?;
    let Some(plan) = plan(mind) else {
        // One who has no team list might name a teammate, and so waits for the others.
        let speaks = mind.hand.team.is_some() || step == BotStep::Act;
        return speaks.then(|| victim(mind, mind.public.living()))?.map(Saying::Plan);
    };
    let plan = plan.target()?;
    let is_settled = since_dawn(mind).next().is_some_and(|last| {
        last.saying == Saying::Agree(plan) || (last.saying == Saying::Plan(plan) && last.seat == mind.me)
    });
    (!is_settled).then_some(Saying::Agree(plan))
}
