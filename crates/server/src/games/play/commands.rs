//! A resident's commands in a running game, such as a vote.

use alibi_covers::Input;
use alibi_protocol::{Command, Forgery, Message, Refusal, RoleId, Seat};
use alibi_store::Person;

use super::{ballots, narration};
use crate::blocking::without_blocking_others;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;

pub(crate) fn command(city: &mut LoadedCity, person: &Person, mut command: Command) -> Outcome<()> {
    let seat = city.seat(person)?;
    city.try_word(seat, command.word_mut().map(|word| word.as_str()))?;
    command_seat(city, seat, command)
}

pub(crate) fn hints(city: &LoadedCity, person: &Person, role: RoleId, forgery: &Forgery) -> Outcome<Vec<Message>> {
    let (game, seat) = (city.game()?, city.seat(person)?);
    // The search for an imagined night that fits can take tens of milliseconds.
    Ok(without_blocking_others(true, || game.hints(seat, role, forgery)))
}

/// Runs a command for a person or a bot. Its word is still in plain text. A person's must have passed `try_word`.
pub(super) fn command_seat(city: &mut LoadedCity, seat: Seat, mut command: Command) -> Outcome<()> {
    if let Command::CloseEnvelope { word, .. } = &mut command {
        *word = city.digest_word(seat, word.as_deref())?;
    } else if let Some(word) = command.word_mut() {
        *word = city.digest_word(seat, Some(word))?.ok_or(Refusal::NeedsWord)?;
    }
    let assumed = city.game()?.assumed(seat);
    let (mark, ballot) = (narration::Mark::of(city)?, ballots::OpenBallot::before(city, seat, &command));
    city.record(Event::Played(Input::Resident(seat, command)))?;
    // A vote that ends the day is told before what comes of it.
    ballot.map_or(Ok(()), |ballot| ballot.announce(city))?;
    narration::announce_since(city, mark)?;
    if city.game()?.assumed(seat) != assumed {
        city.record(Event::PanelsShut(seat))?;
    }
    Ok(())
}

pub(crate) fn play(city: &mut LoadedCity, input: Input) -> Outcome<()> {
    record_and_announce(city, Event::Played(input), None)
}

/// Records an event, and narrates the `notice` and then what came of the event.
pub(crate) fn record_and_announce(city: &mut LoadedCity, event: Event, notice: Option<Message>) -> Outcome<()> {
    let mark = narration::Mark::of(city)?;
    city.record(event)?;
    notice.into_iter().for_each(|notice| city.narrate(notice));
    narration::announce_since(city, mark)
}
