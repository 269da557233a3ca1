//! The host's remote in one room. What it does follows from the public clock alone.

use alibi_covers::Input;
use alibi_protocol::limits::{PHASE_SECONDS, REMOTE_MORE_SECONDS, REMOTE_NOTICE_SECONDS};
use alibi_protocol::{Clock, Millis, Phase, Refusal, Remote, SECOND, Stage, Turn};

use super::controls::movable_clock;
use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;
use crate::games::{hosting, play};

/// The caller must have checked that the host is asking.
pub(crate) fn press(city: &mut LoadedCity, button: Remote) -> Outcome<()> {
    if !city.one_room() {
        return refuse("problem.room.only");
    }
    hosting::end_rest(city)?;
    match button {
        Remote::Skip { turn, stage } => skip(city, turn, stage),
        Remote::MoreTime { turn, stage } => {
            let deadline = part_of_day(city, turn, stage)?.deadline + seconds(REMOTE_MORE_SECONDS);
            play::play(city, Input::Deadline(deadline.min(city.now() + seconds(*PHASE_SECONDS.end()))))
        }
        Remote::SkipLine => city.record(Event::LineSkipped),
    }
}

/// A vote closes after a short countdown, so that nobody loses a ballot that they were about to cast.
fn skip(city: &mut LoadedCity, turn: Turn, stage: Stage) -> Outcome<()> {
    let clock = part_of_day(city, turn, stage)?;
    if stage.is_vote() {
        return play::play(city, Input::Deadline(clock.deadline.min(city.now() + seconds(REMOTE_NOTICE_SECONDS))));
    }
    play::play(city, Input::Deadline(city.now()))?;
    play::play(city, Input::Tick)
}

/// The clock, if it stands in this part of a day. A night keeps its length, or a host's role could decide it.
fn part_of_day(city: &LoadedCity, turn: Turn, stage: Stage) -> Outcome<Clock> {
    match movable_clock(city, turn)? {
        clock if clock.phase != Phase::Day => refuse("problem.room.night_runs"),
        clock if clock.stage != stage => Err(Refusal::PhaseEnded.into()),
        clock => Ok(clock),
    }
}

fn seconds(count: u32) -> Millis {
    Millis::from(count) * SECOND
}
