//! Giving a channel the time that its network takes.

use alibi_covers::Input;
use alibi_protocol::{Clock, Message, Millis};

use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::{Closure, Event, IrcEvent};
use crate::games::{hosting, play};

/// Stops the clock, and gives back the time that was `lost` before the bot's absence was noticed. A clock that is
/// stopped already is left to whoever stopped it, and a host who has resumed the game since has the last word.
pub(crate) fn go_away(city: &mut LoadedCity, lost: Millis) -> Outcome<()> {
    if city.waits_for_irc() || city.due().is_none() {
        return Ok(());
    }
    if lost > 0 {
        city.record(Event::Postponed(lost))?;
    }
    city.record(Event::Irc(IrcEvent::Away))?;
    city.narrate(Message::new("notice.irc.away"));
    Ok(())
}

pub(crate) fn come_back(city: &mut LoadedCity) -> Outcome<()> {
    let (event, notice) = (Event::Irc(IrcEvent::Back), Message::new("notice.irc.back"));
    match city.game {
        _ if !city.waits_for_irc() || city.is_over() => Ok(()),
        Some(_) => play::record_and_announce(city, event, Some(notice)),
        None => city.record(event).map(|()| city.narrate(notice)),
    }
}

/// Keeps the phase that was `seen` from running for so long, while its lines go out.
pub(crate) fn allow_time(city: &mut LoadedCity, seen: Clock, delay: Millis) -> Outcome<()> {
    let Some(clock) = city.running().map(|game| game.clock()) else { return Ok(()) };
    let is_same = (clock.turn, clock.phase, clock.stage) == (seen.turn, seen.phase, seen.stage);
    let owed = delay - (clock.began - city.now()).max(0);
    if is_same && clock.paused.is_none() && owed > 0 { city.record(Event::Postponed(owed)) } else { Ok(()) }
}

/// Ends a game with no winner, or closes a lobby. `name` is whoever asked.
pub(crate) fn stop(city: &mut LoadedCity, name: String) -> Outcome<()> {
    if !city.has_begun() {
        return city.record(Event::Closed(Closure::Abandoned));
    }
    hosting::end_rest(city)?;
    let notice = Message::new("notice.irc.stopped").with("name", name);
    play::record_and_announce(city, Event::Played(Input::Stop), Some(notice))
}
