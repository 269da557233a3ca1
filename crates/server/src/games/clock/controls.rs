//! Pausing, extending and ending phases. Every change is announced, and none depends on a secret.

use alibi_covers::Input;
use alibi_protocol::limits::{EXTENSION_MINUTES, NOTICE_MINUTES, NOTICE_SECONDS, PHASE_SECONDS, WARNING_SECONDS};
use alibi_protocol::{
    Clock, ClockControl, HOUR, Half, MINUTE, Message, Millis, Phase, Problem, Refusal, Registration, SECOND, Schedule,
    Turn,
};
use alibi_store::PersonId;

use crate::calendar::{Calendar, in_zone};
use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;
use crate::games::{hosting, play};
use crate::limits::START_DAYS;

/// In what capacity somebody controls the clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Authority {
    Host,
    Admin,
}

impl Authority {
    fn notice(self, change: &str) -> Message {
        Message::new(&format!("notice.steer.{}.{change}", if self == Self::Admin { "admin" } else { "host" }))
    }
}

/// Carries out a [`ClockControl`]. The caller must have checked that `person` has this `authority`.
pub(crate) fn steer(
    city: &mut LoadedCity,
    person: &PersonId,
    authority: Authority,
    steer: ClockControl,
) -> Outcome<()> {
    hosting::end_rest(city)?;
    match steer {
        ClockControl::Pause | ClockControl::Resume if city.env().site.clocks_held() => refuse("problem.calendar.held"),
        ClockControl::StartAt(start) => start_at(city, start),
        ClockControl::Pause => play_with_notice(city, authority.notice("paused"), Input::Pause),
        ClockControl::Resume => play_with_notice(city, authority.notice("resumed"), Input::Resume),
        ClockControl::Stop => play_with_notice(city, authority.notice("stopped"), Input::Stop),
        ClockControl::Extend { .. } | ClockControl::EndPhase { .. }
            if authority == Authority::Host && is_room_night(city) =>
        {
            refuse("problem.room.night_runs")
        }
        ClockControl::Extend { turn, minutes } => extend(city, authority, turn, minutes),
        ClockControl::EndPhase { turn } => end_phase(city, person, authority, turn),
        ClockControl::Reschedule(schedule) => reschedule(city, person, authority, schedule),
    }
}

/// Such a night keeps its length, or what the host knows of the roles could decide it.
fn is_room_night(city: &LoadedCity) -> bool {
    city.one_room() && city.running().is_some_and(|game| game.clock().phase == Phase::Night)
}

fn play_with_notice(city: &mut LoadedCity, notice: Message, input: Input) -> Outcome<()> {
    play::record_and_announce(city, Event::Played(input), Some(notice))
}

/// Stops or starts this city's clock, if maintenance has begun or ended since it last looked.
pub(super) fn follow_maintenance(city: &mut LoadedCity) -> Outcome<()> {
    let held = city.env().site.clocks_held();
    // A clock that is stopped already is left to whoever stopped it.
    if held == city.held_since.is_some() || (held && city.due().is_none()) {
        return Ok(());
    }
    match city.running() {
        Some(_) => {
            let notice = Message::new(if held { "notice.steer.held" } else { "notice.steer.released" });
            play::record_and_announce(city, Event::Held(held), Some(notice))?;
        }
        None => city.record(Event::Held(held))?,
    }
    city.stage(|write, id| write.set_held(id, held));
    Ok(())
}

/// The clock, if its deadline may be moved.
pub(super) fn movable_clock(city: &LoadedCity, turn: Turn) -> Outcome<Clock> {
    let clock = city.game()?.clock();
    match clock.phase {
        Phase::Over => Err(Refusal::GameOver.into()),
        _ if clock.turn != turn => Err(Refusal::PhaseEnded.into()),
        _ if clock.paused.is_some() => Err(Refusal::Paused.into()),
        Phase::Window => Err(Refusal::WindowRunsInFull.into()),
        Phase::Aim => Err(Refusal::LastAim.into()),
        Phase::Day | Phase::Night => Ok(clock),
    }
}

fn extend(city: &mut LoadedCity, authority: Authority, turn: Turn, minutes: u32) -> Outcome<()> {
    let deadline = movable_clock(city, turn)?.deadline + Millis::from(minutes) * MINUTE;
    let longest = Millis::from(*PHASE_SECONDS.end()) * SECOND;
    if !EXTENSION_MINUTES.contains(&minutes) || deadline - city.now() > longest {
        let problem = Message::new("problem.calendar.extension").with("days", longest / (24 * HOUR));
        return Err(Problem::at("minutes", problem));
    }
    let notice = match minutes % 60 {
        0 => authority.notice("added_hours").with("count", minutes / 60),
        _ => authority.notice("added_minutes").with("count", minutes),
    };
    play_with_notice(city, notice, Input::Deadline(deadline))
}

/// Ends a phase early. Somebody who has played must give notice, so that they cannot close a vote when it suits them.
fn end_phase(city: &mut LoadedCity, person: &PersonId, authority: Authority, turn: Turn) -> Outcome<()> {
    let clock = movable_clock(city, turn)?;
    let seconds = match (city.has_played(person), city.schedule()) {
        (true, Some(_)) => NOTICE_MINUTES * 60,
        (true, None) => NOTICE_SECONDS,
        (false, _) if clock.phase == Phase::Night && city.game()?.window_seconds().is_some() => WARNING_SECONDS,
        (false, _) => 0,
    };
    let deadline = city.now() + Millis::from(seconds) * SECOND;
    if deadline >= clock.deadline {
        return refuse("problem.calendar.ends_sooner");
    }
    let notice = match seconds {
        0 => authority.notice("ended"),
        1..60 => authority.notice("ends_in_seconds").with("seconds", seconds),
        _ => authority.notice("ends_in_minutes").with("minutes", seconds / 60),
    };
    play_with_notice(city, notice, Input::Deadline(deadline))?;
    if seconds == 0 { play::play(city, Input::Tick) } else { Ok(()) }
}

fn reschedule(city: &mut LoadedCity, person: &PersonId, authority: Authority, schedule: Schedule) -> Outcome<()> {
    let Some(old) = city.schedule() else { return refuse("problem.calendar.not_scheduled") };
    if !city.is_paused() {
        return refuse("problem.calendar.pause_first");
    }
    Calendar::new(&schedule)?;
    let hurries = |half| schedule.shortest_seconds(half) < old.shortest_seconds(half).min(NOTICE_MINUTES * 60);
    if city.has_played(person) && [Half::Day, Half::Night].into_iter().any(hurries) {
        return Err(Problem::at("cycles", Message::new("problem.calendar.hurried").with("minutes", NOTICE_MINUTES)));
    }
    let window = city.game()?.window_seconds().unwrap_or(0);
    if schedule.shortest_seconds(Half::Night) < 2 * window {
        let problem = Message::new("problem.calendar.night_too_short").with("minutes", window.div_ceil(30));
        return Err(Problem::at("cycles", problem));
    }
    if city.schedule() != Some(&schedule) {
        city.record(Event::Rescheduled(schedule))?;
        city.narrate(authority.notice("rescheduled"));
    }
    Ok(())
}

fn start_at(city: &mut LoadedCity, start: Option<Millis>) -> Outcome<()> {
    if city.game.is_some() {
        return refuse("problem.already_started");
    }
    let Some(schedule) = city.schedule() else { return refuse("problem.calendar.not_scheduled") };
    let notice = match start {
        Some(start) => {
            // A page shows `at` in its reader's own zone, in the place of `time`.
            Message::new("notice.steer.starts_at").with("time", in_zone(start, &schedule.zone)).with("at", start)
        }
        None => Message::new("notice.steer.starts_by_hand"),
    };
    if start.is_some_and(|start| start <= city.now() || start > city.now() + START_DAYS * 24 * HOUR) {
        return Err(Problem::at("start", Message::new("problem.calendar.start").with("days", START_DAYS)));
    }
    let registration = start.map_or(Registration::Open, Registration::Until);
    if registration != city.registration {
        city.record(Event::Registration(registration))?;
        city.narrate(notice);
    }
    Ok(())
}
