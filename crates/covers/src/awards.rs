//! Awards, from the facts of a finished game. One that nobody earned is not given.

use std::cmp::Reverse;

use alibi_engine::{
    Catalogue,
    catalogue::{Ability, Effect, Shield},
    results::{RESCUE, SAVED, SEAT, TARGET},
};
use alibi_protocol::{
    Award, AwardKind, Class, Goal, Message, Part, ResolvedAction, Seat, Setback, Story, TamperingKind, Turn,
};

/// An award that more residents than this would share is not given.
const MOST_WINNERS: usize = 3;

pub fn awards(story: &Story, catalogue: &Catalogue) -> Vec<Award> {
    let votes = votes(story, catalogue);
    let all = [
        longest_cover(story),
        best_save(story, catalogue),
        sharpest_eye(story, &votes),
        above_suspicion(story, &votes),
        busiest_forger(story),
        scapegoat(story, &votes),
    ];
    all.into_iter().flatten().collect()
}

/// Gives it to those with the highest score. `None` is out of the running.
fn to_the_best<S: Copy + Ord>(
    story: &Story,
    kind: AwardKind,
    score: impl Fn(Seat) -> Option<S>,
    why: impl Fn(S) -> Message,
) -> Option<Award> {
    let scores: Vec<_> = Seat::all(story.ending.fates.len()).map(|seat| (seat, score(seat))).collect();
    let best = scores.iter().filter_map(|&(_, score)| score).max()?;
    let winners: Vec<Seat> = scores.iter().filter(|(_, score)| *score == Some(best)).map(|&(seat, _)| seat).collect();
    (winners.len() <= MOST_WINNERS).then(|| Award { kind, winners, why: why(best) })
}

fn life(story: &Story, seat: Seat) -> impl Iterator<Item = Part> {
    story.parts.iter().map(move |parts| parts[seat.index()])
}

fn is_hostile(story: &Story, seat: Seat, turn: Turn) -> Option<bool> {
    let part = story.parts.get(usize::from(turn.0))?[seat.index()];
    story.rulebook.role(part.role).map(|card| card.goal.is_hostile())
}

struct Vote {
    voter: Seat,
    by_enemy: Option<bool>,
    target: Seat,
    on_enemy: Option<bool>,
}

/// Every vote on a resident that counted.
fn votes(story: &Story, catalogue: &Catalogue) -> Vec<Vote> {
    let actions = story
        .ending
        .deeds
        .iter()
        .filter(|action| (action.ability, action.class) == (catalogue.vote().id, Class::Valid));
    let cast = actions
        .flat_map(|action| action.choice.targets().iter().map(move |&target| (action.turn, action.seat, target)));
    cast.map(|(turn, voter, target)| Vote {
        voter,
        by_enemy: is_hostile(story, voter, turn),
        target,
        on_enemy: is_hostile(story, target, turn),
    })
    .collect()
}

fn longest_cover(story: &Story) -> Option<Award> {
    let longest = |seat| {
        let covers: Vec<_> = life(story, seat).map(|part| part.cover.filter(|_| part.alive)).collect();
        let spells = covers.chunk_by(|one, next| one == next).filter(|spell| spell[0].is_some());
        spells.map(<[_]>::len).max().filter(|&turns| turns > 1)
    };
    let why = |turns| Message::new("ui.replay.award.longest_cover.why").with("number", turns);
    to_the_best(story, AwardKind::LongestCover, longest, why)
}

/// The save that bought the longest life.
fn best_save(story: &Story, catalogue: &Catalogue) -> Option<Award> {
    let protections = story.whispers.iter().filter(|result| !result.made_up && result.entry.flag(SAVED));
    let protections = protections.filter_map(|result| Some((result.seat, result.entry.seat(TARGET)?, result.turn)));
    let is_rescue_attempt = |action: &&ResolvedAction| {
        action.class == Class::Valid && catalogue.ability(action.ability).is_some_and(Ability::rescues)
    };
    let tries = story.ending.deeds.iter().filter(is_rescue_attempt);
    let rescues = tries.filter_map(|action| {
        let mut news = story.ending.chronicle.iter();
        let rescue = news.find(|entry| (entry.kind, entry.turn) == (RESCUE.id, action.turn.next()))?;
        Some((action.seat, rescue.seat(SEAT)?, action.turn))
    });
    // A guard or a jailer is told nothing, so their saves show only in an attack that failed.
    let deeds = || story.ending.deeds.iter().filter(|action| action.class == Class::Valid);
    let shields = |it: &Ability| {
        it.question().is_none() && (it.has(Effect::Shield(Shield::Target)) || it.has(Effect::Shield(Shield::Guard)))
    };
    let is_stopped = |attack: &&ResolvedAction| matches!(attack.failure, Some(Setback::Protected | Setback::Guarded));
    let stopped: Vec<(Turn, Option<Seat>)> =
        deeds().filter(is_stopped).map(|it| (it.turn, it.choice.target())).collect();
    let unseen = deeds().filter(|it| {
        it.failure.is_none()
            && stopped.contains(&(it.turn, it.choice.target()))
            && catalogue.ability(it.ability).is_some_and(shields)
    });
    let unseen = unseen.filter_map(|action| Some((action.seat, action.choice.target()?, action.turn)));
    let saves: Vec<(Seat, Seat, Turn)> = protections.chain(rescues).chain(unseen).collect();
    let best = |seat| {
        let worth = |&(_, target, turn): &(Seat, Seat, Turn)| {
            let after = life(story, target).skip(usize::from(turn.0) + 1);
            (after.take_while(|part| part.alive).count(), Reverse(turn), target)
        };
        saves.iter().filter(|(saver, ..)| *saver == seat).map(worth).max()
    };
    let why = |(_, Reverse(turn), target): (usize, Reverse<Turn>, Seat)| {
        Message::new("ui.replay.award.best_save.why").with("target", target).with("number", turn.number())
    };
    to_the_best(story, AwardKind::BestSave, best, why)
}

/// A wrong vote costs what a right one earns, so that voting for everybody wins nothing.
fn sharpest_eye(story: &Story, votes: &[Vote]) -> Option<Award> {
    let record = |seat| {
        let own = votes.iter().filter(|vote| vote.voter == seat && vote.by_enemy == Some(false));
        let (all, right) = (own.clone().count(), own.filter(|vote| vote.on_enemy == Some(true)).count());
        right.checked_sub(all - right).filter(|&lead| lead > 0).map(|lead| (lead, right, all))
    };
    let why = |(_, right, all): (usize, usize, usize)| {
        Message::new("ui.replay.award.sharpest_eye.why").with("right", right).with("count", all)
    };
    to_the_best(story, AwardKind::SharpestEye, record, why)
}

fn above_suspicion(story: &Story, votes: &[Vote]) -> Option<Award> {
    let by_town = || votes.iter().filter(|vote| vote.by_enemy == Some(false));
    let unsuspected = |seat: Seat| {
        let lasted = is_hostile(story, seat, Turn(0)) == Some(true) && story.ending.fates[seat.index()].alive;
        (lasted && by_town().next().is_some() && by_town().all(|vote| vote.target != seat)).then_some(())
    };
    to_the_best(story, AwardKind::AboveSuspicion, unsuspected, |()| Message::new("ui.replay.award.above_suspicion.why"))
}

fn busiest_forger(story: &Story) -> Option<Award> {
    let by_hand = |seat| {
        let own = story.ending.forgeries.iter().filter(|forgery| forgery.seat == seat);
        Some(own.filter(|forgery| matches!(forgery.trick, TamperingKind::ByHand(_))).count()).filter(|&count| count > 0)
    };
    let why = |count| Message::new("ui.replay.award.busiest_forger.why").with("count", count);
    to_the_best(story, AwardKind::BusiestForger, by_hand, why)
}

fn scapegoat(story: &Story, votes: &[Vote]) -> Option<Award> {
    let asked_for_it = |seat: Seat| {
        story.rulebook.role(story.ending.fates[seat.index()].role).is_some_and(|it| it.goal == Goal::Lynched)
    };
    let blamed = |seat| {
        let blame =
            votes.iter().filter(|vote| vote.target == seat && vote.on_enemy == Some(false) && !asked_for_it(seat));
        Some(blame.count()).filter(|&count| count > 1)
    };
    let why = |count| Message::new("ui.replay.award.scapegoat.why").with("number", count);
    to_the_best(story, AwardKind::Scapegoat, blamed, why)
}
