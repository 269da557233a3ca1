//! The guided first game. Until its lessons are over the bots follow a script, which keeps the learner alive.

use alibi_covers::Input;
use alibi_protocol::{Command, LessonStep, Seat};

use super::commands;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::{Event, Guide, KILL, LEARNER, VOTE};

/// Ends the last lesson when the learner gives their word. A mistyped word does not end it.
pub(super) fn follow_opened_word(city: &mut LoadedCity, seat: Seat, digest: &str) -> Outcome<()> {
    match &city.guide {
        Some(guide) if seat == LEARNER && guide.step == LessonStep::Word && guide.word.as_deref() == Some(digest) => {
            city.record(Event::Guided(Some(Guide { step: LessonStep::Done, ..guide.clone() })))
        }
        _ => Ok(()),
    }
}

pub(crate) fn move_scripted_bot(city: &mut LoadedCity, seat: Seat) -> Outcome<()> {
    let awake = |city: &LoadedCity| city.residents[seat.index()].wakes().is_some_and(|wakes| wakes <= city.now());
    let (Some(guide), Some(game), true) = (&city.guide, city.running(), awake(city)) else {
        return Ok(());
    };
    let (turn, role) = (game.clock().turn, guide.roles[seat.index()]);
    if game.view(None).alive[seat.index()] {
        let act =
            guide.scripted_action(game, seat).map(|(ability, choice)| Command::Act { turn, role, ability, choice });
        command_scripted_bot(city, seat, act.into_iter().chain([Command::Ready { turn, ready: true }]));
    }
    // Its own Ready may have ended the phase, and then it waits like the others.
    if awake(city) { city.record(Event::BotDone(seat)) } else { Ok(()) }
}

/// Ends the lessons. The bots take back their scripted moves of this turn, and play it again as ordinary bots.
pub(crate) fn leave_guide(city: &mut LoadedCity) -> Outcome<()> {
    let (Some(guide), Some(game)) = (city.guide.clone(), city.running()) else { return Ok(()) };
    let turn = game.clock().turn;
    for (seat, role) in Seat::all(guide.roles.len()).zip(guide.roles).filter(|&(seat, _)| seat != LEARNER) {
        let cancels = [VOTE, KILL].map(|ability| Command::Cancel { turn, role, ability });
        command_scripted_bot(city, seat, cancels.into_iter().chain([Command::Ready { turn, ready: false }]));
    }
    city.record(Event::Guided(None))
}

/// Ignores refusals, such as of a dead bot's Ready, since they must not hold up the city.
fn command_scripted_bot(city: &mut LoadedCity, seat: Seat, commands: impl Iterator<Item = Command>) {
    for command in commands {
        commands::play(city, Input::Resident(seat, command)).ok();
    }
}
