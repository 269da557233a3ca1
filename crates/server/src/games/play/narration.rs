//! What the narrator tells the city's chat of a running game. All of it is public already.

use alibi_bots::Saying;
use alibi_covers::Game;
use alibi_engine::results::{NIGHT, VICTIMS};
use alibi_protocol::{Arg, Channel, Entry, Message, Phase, SECOND, Seat};

use super::bot_talk;
use crate::error::Outcome;
use crate::games::hosting;
use crate::games::loaded::LoadedCity;
use crate::games::views::news_line;

/// Whom this seat is openly voting for. `None` is an abstention.
pub(super) fn open_ballots_of(city: &LoadedCity, seat: Seat) -> Vec<Option<Seat>> {
    let ballots = city.running().map(Game::open_ballots).unwrap_or_default();
    ballots.into_iter().filter(|ballot| ballot.voters.contains(&seat)).map(|ballot| ballot.target).collect()
}

pub(super) fn announce_ballots(city: &mut LoadedCity, seat: Seat, before: &[Option<Seat>]) -> Outcome<()> {
    let after = open_ballots_of(city, seat);
    let (line, mut lines) = (|key| Message::new(key).with("voter", seat), Vec::new());
    if after.is_empty() && !before.is_empty() {
        lines.push(line("notice.vote_withdrawn"));
    } else if before.len() > 1 {
        // When a single vote moves, the line about its new target is enough.
        let dropped = before.iter().filter(|target| !after.contains(target)).flatten();
        lines.extend(dropped.map(|&target| line("notice.name_withdrawn").with("target", target)));
    }
    for &target in after.iter().filter(|target| !before.contains(target)) {
        target.map_or(Ok(()), |target| bot_talk::remark(city, seat, Channel::City, Saying::Voted(target)))?;
        lines.push(match target {
            Some(target) => line("notice.voted").with("target", target),
            None => line("notice.abstained"),
        });
    }
    for line in lines {
        // Changing one's vote over and over must not be a way to flood the chat.
        let voter = city.residents.get(seat.index()).and_then(|occupant| occupant.person());
        if city.is_muted(seat) || voter.is_some_and(|voter| city.rate_limit(&city.env().limits.lines, voter).is_err()) {
            break;
        }
        city.narrate(line);
    }
    Ok(())
}

/// Narrates every public result after the first `told`.
pub(super) fn announce_news(city: &mut LoadedCity, told: usize) -> Outcome<()> {
    let game = city.game()?;
    let is_new = |entry: &&Entry| night_with_deaths(game) != Some(*entry);
    let news: Vec<Entry> = game.state().news()[told..].iter().filter(is_new).cloned().collect();
    news.into_iter().for_each(|entry| city.narrate(news_line(entry)));
    Ok(())
}

pub(crate) fn announce_turn(city: &mut LoadedCity) -> Outcome<()> {
    let Some(game) = city.running() else { return Ok(()) };
    let (clock, number) = (game.clock(), game.clock().turn.number());
    let opening = match (clock.phase, night_with_deaths(game)) {
        (Phase::Day, Some(night)) => {
            Message::new("notice.day_mourns").with("killed", Arg::Seats(night.seats(VICTIMS))).with("day", number)
        }
        (Phase::Day, None) => Message::new("notice.day_opens").with("day", number),
        _ => Message::new("notice.night_opens").with("night", number),
    };
    city.narrate(opening.with("secs", (clock.deadline - clock.began) / SECOND));
    hosting::count_connected(city)
}

/// The night's result, if the day's opening line names its dead. With covers on they get a line of their own instead,
/// so that a forgery of the result can replace it.
fn night_with_deaths(game: &Game) -> Option<&Entry> {
    let mut today = game.state().news().iter().rev().take_while(|entry| entry.turn == game.clock().turn);
    let night = today.find(|entry| entry.kind == NIGHT.id && !entry.seats(VICTIMS).is_empty());
    night.filter(|_| !game.is_over() && !game.rulebook().options.covers)
}
